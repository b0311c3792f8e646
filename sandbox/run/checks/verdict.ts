import type { CheckOutcome } from '../../labs/check-kind.ts';
import { tally } from '../../labs/tally.ts';

/** The outcome of a check that has one expectation. */
export const verdict = (met: boolean, text: string): CheckOutcome => tally([{ met, text }]);
