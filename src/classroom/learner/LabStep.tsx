import type { ReactElement } from 'react';
import { noWork } from '../../../sandbox/labs/lab-work.ts';
import { LabPlayer } from '../../workbench/lab/LabPlayer.tsx';
import type { LabPart } from '../assignment/materials.ts';
import { entryOf, withEntry, withLabResult } from '../work/work.ts';
import type { WorkProps } from './work-props.ts';

export default function LabStep({
  materials,
  work,
  update,
  part,
}: WorkProps & { part: LabPart }): ReactElement {
  const { hints, solutions, feedback } = materials.assignment.shows;
  return (
    <>
      <p className="muted">
        {feedback
          ? 'Your best repair counts, so it is safe to keep trying.'
          : 'Record your repair when it is ready. Marks come from your instructor.'}{' '}
        A lab left as it started earns nothing.
      </p>
      <LabPlayer
        lab={part.lab}
        work={entryOf(work, part).lab ?? noWork}
        shows={{ hints, solution: solutions, feedback }}
        onChange={(lab) => update((now) => withEntry(now, part, { lab }))}
        onGraded={(grade) => update((now) => withLabResult(now, part, grade, feedback ? 'best' : 'last'))}
      />
    </>
  );
}
