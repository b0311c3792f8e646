import type { Materials } from '../assignment/materials.ts';
import type { Update } from '../ui/use-kept.ts';
import type { Work } from '../work/work.ts';

/** What each of a learner's screens receives, on the site and in a SCORM package. */
export interface WorkProps {
  materials: Materials;
  work: Work;
  update: Update<Work>;
}
