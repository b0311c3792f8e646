import { needsEncoder } from '../../../sandbox/labs/grade.ts';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { labFromValue } from '../../../sandbox/labs/read-lab.ts';

/** Throws for a lab that cannot be graded, which would otherwise become a zero for every learner. */
export const vetLabs = ({ labs }: { labs: Lab[] }): { needsEncoder: boolean } => ({
  needsEncoder: labs.map(labFromValue).some(needsEncoder),
});
