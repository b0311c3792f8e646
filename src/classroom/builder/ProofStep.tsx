import type { ReactElement } from 'react';
import type { Grade } from '../../../sandbox/labs/grade.ts';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { percent } from '../../components/format.ts';
import { uniqueId } from '../../storage/unique-id.ts';
import { EncoderStatus } from '../../workbench/engine/EncoderStatus.tsx';
import type { JobState } from '../../workbench/engine/use-job.ts';
import { CheckResults } from '../../workbench/lab/GradeView.tsx';
import { type Assignment, pointsOf, titleOf } from '../assignment/assignment.ts';
import { itemOfLab, newAssignment, withItems } from '../assignment/compose.ts';
import { fileName } from '../file-name.ts';
import { editHref } from '../teach/addresses.ts';
import { ownAssignments } from '../teach/saved.ts';
import { downloadJson } from '../ui/files.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Problem } from '../ui/Problem.tsx';
import { LAB_RULE } from '../work/lab-credit.ts';
import { finishedLab } from './draft.ts';
import type { Proof } from './prove.ts';
import { SourceSelect } from './SourceSelect.tsx';
import type { Source } from './sources.ts';
import '../../workbench/lab/lab.css';

function nextStepOf({ gaps, starter, solution }: Proof): string {
  if (gaps[0]) return gaps[0];
  if (solution?.provisional) return 'Waiting for the sentence encoder: see step 5.';
  if (starter?.passed) return 'The starter already passes. Break it, or add a check that it fails.';
  return 'The solution does not pass yet. Step 5 shows which check it fails.';
}

/** Always on show, so that the author knows what is left to do. */
export function ProofLine({ job: { output, error } }: { job: JobState<Proof> }): ReactElement {
  const holds = output?.holds && !error;
  return (
    <p className={holds ? 'notice good' : 'notice class-lines'} role="status">
      <b>{holds ? 'Proved.' : 'Not proved yet.'}</b>{' '}
      {holds
        ? 'The starter fails and the solution passes.'
        : (error ?? (output ? nextStepOf(output) : 'Checking…'))}
    </p>
  );
}

function Verdict({
  title,
  grade,
  shouldPass,
}: {
  title: string;
  grade: Grade | undefined;
  shouldPass: boolean;
}): ReactElement {
  const isRight = grade?.passed === shouldPass;
  return (
    <section className="stack tight" aria-label={title}>
      <div className="row spread">
        <h2 className="card-title">{title}</h2>
        {grade && (
          <span className={isRight ? 'badge good' : 'badge bad'}>
            {isRight ? '✓' : '✗'} It {grade.passed ? 'passes' : 'fails'}, with {percent(grade.score)}
          </span>
        )}
      </div>
      {grade ? (
        <CheckResults checks={grade.checks} />
      ) : (
        <p className="muted">There is nothing to grade yet.</p>
      )}
    </section>
  );
}

async function assignmentSources(): Promise<Source<Assignment>[]> {
  const saved = (await ownAssignments.list()).map((assignment) => ({
    title: titleOf(assignment),
    group: 'Your assignments',
    load: async () => (await ownAssignments.load(assignment.id)) ?? assignment,
  }));
  return [
    ...saved,
    { title: 'A new assignment', group: 'New', load: async () => newAssignment(uniqueId(), new Date()) },
  ];
}

async function addTo(assignment: Assignment, lab: Lab): Promise<void> {
  const present = assignment.items.find((item) => item.kind === 'lab' && item.id === lab.id);
  const items = withItems(assignment.items, [itemOfLab(finishedLab(lab), present && pointsOf(present))]);
  await ownAssignments.save(assignment.id, { ...assignment, items, editedAt: new Date().toISOString() });
  location.assign(editHref(assignment.id));
}

export function ProofStep({ lab, job }: { lab: Lab; job: JobState<Proof> }): ReactElement {
  const { output: proof, isCurrent } = job;
  return (
    <>
      {proof?.holds && isCurrent && (
        <div className="card stack">
          <Loaded load={assignmentSources} waiting={false}>
            {(sources) => (
              <SourceSelect
                label="Add it to"
                sources={sources}
                button="Add the lab"
                isPrimary
                onChoose={(assignment) => addTo(assignment, lab)}
              />
            )}
          </Loaded>
          <p className="muted small">
            The lab travels inside the assignment, with its solution only if learners may see solutions.{' '}
            <button
              type="button"
              className="link-button"
              onClick={() => downloadJson(fileName([lab.title], 'lab.json'), finishedLab(lab))}
            >
              Save it as a lab file
            </button>
          </p>
        </div>
      )}
      {proof?.holds && <p className="muted small">{LAB_RULE}</p>}
      <Problem text={proof && proof.gaps.length > 1 ? proof.gaps.join('\n') : undefined} />
      <EncoderStatus />
      <div className="builder-pair">
        <Verdict title="The starter must fail" grade={proof?.starter} shouldPass={false} />
        <Verdict title="The solution must pass" grade={proof?.solution} shouldPass />
      </div>
    </>
  );
}
