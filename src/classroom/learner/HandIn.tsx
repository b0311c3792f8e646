import type { ReactElement } from 'react';
import { listOf } from '../../../sandbox/tools/wording.ts';
import { FileButton } from '../../components/FileButton.tsx';
import { uniqueId } from '../../storage/unique-id.ts';
import { titleOf } from '../assignment/assignment.ts';
import { localZone, timeIn } from '../assignment/due.ts';
import type { Materials } from '../assignment/materials.ts';
import { fileName } from '../file-name.ts';
import { resubmissionRules } from '../grading/resubmissions.ts';
import { TextField } from '../ui/Field.tsx';
import { bytesWithinLimit, downloadJson } from '../ui/files.ts';
import { Problem } from '../ui/Problem.tsx';
import { useAction } from '../ui/use-action.ts';
import { unfinishedParts } from '../work/progress.ts';
import { handInStamp, readSubmission, submissionOf, workFrom } from '../work/submission.ts';
import { LONGEST_NAME, newWork, type Work } from '../work/work.ts';
import type { WorkProps } from './work-props.ts';

export function saveSubmission(materials: Materials, work: Work, now: Date): void {
  const name = fileName([work.learner.id, titleOf(materials.assignment)], 'submission.json');
  downloadJson(name, submissionOf(materials, work, now));
}

export function Unfinished({ materials, work }: Omit<WorkProps, 'update'>): ReactElement | null {
  const labels = unfinishedParts(materials, work).map(({ label }) => label);
  return labels.length > 0 ? (
    <p className="muted small">Not finished: {listOf(labels)}. You can hand in all the same.</p>
  ) : null;
}

function Receipt({ materials, work }: Omit<WorkProps, 'update'>): ReactElement | null {
  if (!work.handedIn) return null;
  const when = timeIn(Date.parse(work.handedIn.at), localZone());
  return work.handedIn.stamp === handInStamp(materials, work) ? (
    <p className="notice good">
      <b>Saved to your downloads</b> on {when}. Now upload the file to your course page, or send it to your
      instructor.
    </p>
  ) : (
    <p className="notice warn">
      Your work has changed since you saved the file on {when}. Hand in again to include the changes.
    </p>
  );
}

export function HandIn({ materials, work, update }: WorkProps): ReactElement {
  const action = useAction();
  const { assignment } = materials;
  const setLearner = (change: Partial<Work['learner']>): void =>
    update((now) => ({ ...now, learner: { ...now.learner, ...change } }));

  function handIn(): void {
    if (!work.learner.name.trim() || !work.learner.id.trim())
      throw new Error('Give your name and your student id.');
    const now = new Date();
    saveSubmission(materials, work, now);
    update((saved) => ({
      ...saved,
      handedIn: { at: now.toISOString(), stamp: handInStamp(materials, saved) },
    }));
  }

  function replaceWork(other: Work): void {
    const warning =
      'This replaces the work on this assignment that is saved in this browser. Hand it in first if you need it. Go on?';
    if (Object.keys(work.entries).length === 0 || confirm(warning)) update(() => other);
  }

  async function restore([file]: File[]): Promise<void> {
    if (file) replaceWork(workFrom(readSubmission(await bytesWithinLimit(file), assignment)));
  }

  return (
    <section className="card stack" aria-labelledby="hand-in">
      <h2 id="hand-in">Hand in</h2>
      <p>
        This saves one small file for you to give to your instructor. Nothing is sent from this page. You can
        hand in again: {resubmissionRules[assignment.resubmissions].toLowerCase()}.
      </p>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void action.run(handIn);
        }}
      >
        <div className="columns">
          <TextField
            label="Your name"
            required
            autoComplete="name"
            maxLength={LONGEST_NAME}
            value={work.learner.name}
            onChange={(name) => setLearner({ name })}
          />
          <TextField
            label="Your student id"
            hint="Or the email address that your course uses."
            required
            autoComplete="off"
            maxLength={LONGEST_NAME}
            value={work.learner.id}
            onChange={(id) => setLearner({ id })}
          />
        </div>
        <Unfinished materials={materials} work={work} />
        <p>
          <button type="submit" className="button primary">
            Hand in: save the file
          </button>
        </p>
      </form>
      <div role="status" className="assignment-receipt">
        <Receipt materials={materials} work={work} />
      </div>
      <Problem text={action.problem} />
      <details className="small">
        <summary>On another computer, or sharing this one?</summary>
        <p className="row assignment-more">
          <FileButton
            className="button small"
            accept=".json"
            onFiles={(files) => action.run(() => restore(files))}
          >
            Carry on from a file that I saved
          </FileButton>
          <button type="button" className="button small" onClick={() => replaceWork(newWork(uniqueId()))}>
            Start afresh as someone else
          </button>
        </p>
      </details>
    </section>
  );
}
