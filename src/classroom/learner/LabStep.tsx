import type { ReactElement } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { noWork } from '../../../sandbox/labs/lab-work.ts';
import { LabPlayer } from '../../workbench/lab/LabPlayer.tsx';
import type { LabPart } from '../assignment/materials.ts';
import { gradeInWorker } from '../ui/grade-in-worker.ts';
import { LAB_RULE } from '../work/lab-credit.ts';
import { createRecorder } from '../work/record-attempt.ts';
import { pointsFor } from '../work/score.ts';
import { entryOf, withEntry } from '../work/work.ts';
import type { WorkProps } from './work-props.ts';

const record = createRecorder(gradeInWorker);

export default function LabStep({
  materials,
  work,
  update,
  part,
}: WorkProps & { part: LabPart }): ReactElement {
  const { hints, solutions, feedback } = materials.assignment.shows;
  const { lab: labWork = noWork, result } = entryOf(work, part);
  return (
    <>
      <p className="muted">
        {feedback
          ? 'Your best repair counts, so it is safe to keep trying.'
          : 'Record your repair when it is ready. Marks come from your instructor.'}{' '}
        {LAB_RULE}
      </p>
      <LabPlayer
        lab={part.lab}
        work={labWork}
        shows={{ hints, solution: solutions, feedback }}
        onChange={(lab) => update((now) => withEntry(now, part, { lab }))}
        onGraded={async (grade) => update(await record(work, part, grade, feedback ? 'best' : 'last'))}
      />
      {feedback && result && (
        <p className="notice">
          Your best repair earns{' '}
          <b>
            {pointsFor(part, result.score)} of {counted(part.points, 'point')}
          </b>
          . {!result.passed && 'What the starter already met earns none.'}
        </p>
      )}
    </>
  );
}
