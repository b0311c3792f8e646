import type { PlannedCall } from '../../selector/types.ts';
import { type FinishedCall, MISSING_VALUE_OPENING } from './task.ts';

const QUOTED_CHARACTERS = 400;

const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(new Set(items));

export const preamble = (calls: PlannedCall[]): string => `I'll use ${list(calls.map(({ tool }) => tool))}.`;

export const askForValues = ({ tool, missing }: PlannedCall): string =>
  `${MISSING_VALUE_OPENING} What should I use for ${list(missing)} when I call ${tool}?`;

function report({ tool, result, failed }: FinishedCall): string {
  const quoted = result.length > QUOTED_CHARACTERS ? `${result.slice(0, QUOTED_CHARACTERS)}…` : result;
  if (failed) return `${tool} failed: ${quoted}`;
  return quoted ? `${tool} returned: ${quoted}` : `${tool} returned nothing.`;
}

/** The mock chooses tools and writes no prose, so its answer repeats the results or says what it is. */
export const answer = (done: FinishedCall[]): string =>
  done.length > 0
    ? done.map(report).join('\n')
    : 'Claude would answer this in its own words, without a tool. The mock does not write answers.';
