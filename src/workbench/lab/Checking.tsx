import type { ReactElement } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { isSame } from '../../../sandbox/labs/edits.ts';
import type { Grade } from '../../../sandbox/labs/grade.ts';
import { EncoderStatus } from '../engine/EncoderStatus.tsx';
import { CheckResults, GradeSummary } from './GradeView.tsx';
import type { LabProps } from './lab-props.ts';
import { Jump, Stage } from './Stage.tsx';
import { useGrading } from './use-grading.ts';

interface Props extends LabProps {
  feedback: boolean;
  onGraded?: (grade: Grade) => unknown;
}

/** An editor keeps unreadable text to itself, and grading the last good value would mark work that is not on screen. */
const unreadableNear = (button: Element): string | undefined =>
  button.closest('.lab')?.querySelector<HTMLElement>('[data-unreadable]')?.dataset.unreadable;

export function Checking({ feedback, ...props }: Props): ReactElement {
  const { lab, work } = props;
  const { grade, isBusy, problem, attempt } = useGrading(props);
  const last = work.lastAttempt;
  const shown = feedback && !problem && !grade?.provisional ? grade : undefined;
  const hasMovedOn = last !== undefined && !isSame(last.edits, work.edits);

  return (
    <Stage
      name="check"
      title={feedback ? 'Check your repair' : 'Hand it in'}
      aside={work.attempts > 0 && <span className="badge">{counted(work.attempts, 'attempt')}</span>}
    >
      <div className="row">
        <button
          type="button"
          className="button primary"
          aria-disabled={isBusy}
          onClick={({ currentTarget }) => attempt(unreadableNear(currentTarget))}
        >
          {feedback ? 'Check my repair' : 'Record my repair'}
        </button>
        <span className="muted small">
          {isBusy && 'Checking…'}
          {!isBusy && hasMovedOn && 'You have made changes since your last attempt.'}
          {!isBusy &&
            !last &&
            `${counted(lab.checks.length, 'check')}, with partial credit. Try as often as you like.`}
        </span>
      </div>
      <div className="lab-status" role="status">
        {problem && (
          <div className="notice warn stack tight">
            <b>
              {problem.isUnreadable ? 'This cannot be read yet' : 'The check could not run'}, so it was not an
              attempt.
            </b>
            <p className="keep-lines">{problem.message}</p>
          </div>
        )}
        {!problem && grade?.provisional && (
          <p className="notice accent">
            <b>Your attempt is kept.</b> Grading it needs the sentence encoder, and happens as soon as that
            has loaded.
          </p>
        )}
        {!problem && !feedback && last && !last.pending && <p className="notice">Your repair is recorded.</p>}
        {shown && <GradeSummary grade={shown} solutionSeen={work.solutionSeen} />}
      </div>
      {grade?.provisional && <EncoderStatus />}
      {shown && <CheckResults checks={shown.checks} />}
      {(problem || shown?.passed === false) && (
        <p>
          <Jump to="repair">Back to the simulator ↑</Jump>
        </p>
      )}
    </Stage>
  );
}
