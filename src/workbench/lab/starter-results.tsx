import { prerender } from 'react-dom/static';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { noWork } from '../../../sandbox/labs/lab-work.ts';
import type { JobInput, JobName } from '../engine/job.ts';
import { precompute } from '../engine/precompute.ts';
import { BuiltJobs, type Precomputed } from '../engine/precomputed.ts';
import { Repairing } from './Repairing.tsx';

export type StarterResults = (Precomputed<unknown> & { name: JobName })[];

/** Draws a lab's simulator once to learn which jobs it asks for, then runs them. For the build only. */
export async function starterResults(lab: Lab): Promise<StarterResults> {
  const asked: { name: JobName; input: unknown }[] = [];
  await prerender(
    <BuiltJobs value={(name, input) => void asked.push({ name, input })}>
      <Repairing lab={lab} work={noWork} onChange={() => {}} />
    </BuiltJobs>,
  );
  const results: StarterResults = [];
  for (const { name, input } of asked)
    results.push({ name, ...(await precompute(name, input as JobInput<JobName>)) });
  return results;
}
