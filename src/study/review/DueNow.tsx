import type { ReactElement } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { shortDate } from '../../components/format.ts';
import { href } from '../../site.ts';
import { startRun } from '../practice/start-run.ts';
import type { Study } from '../use-study.ts';
import { ExamDate } from './ExamDate.tsx';
import { useSchedule } from './use-schedule.ts';

export const REVIEW_PLACE = 'review';
const LONGEST_REVIEW = 15;

export function DueNow({ study }: { study: Study }): ReactElement {
  const schedule = useSchedule(study);
  if (!schedule) return <p className="muted">Working out what is due…</p>;
  const { due, later } = schedule;
  const questions = due.slice(0, LONGEST_REVIEW).map(({ question }) => question);

  return (
    <div className="stack">
      <h2>{due.length > 0 ? `${counted(due.length, 'question')} due` : 'Nothing is due'}</h2>
      {due.length > 0 ? (
        <>
          <p className="row">
            {[...Map.groupBy(due, ({ reason }) => reason)].map(([reason, items]) => (
              <span key={reason} className="badge">
                {reason}: {items.length}
              </span>
            ))}
          </p>
          <p>
            <button
              type="button"
              className="button primary"
              onClick={() => startRun(REVIEW_PLACE, questions)}
            >
              Review {counted(questions.length, 'question')}
            </button>
          </p>
        </>
      ) : (
        <p>
          {later[0]
            ? `The next review falls on ${shortDate(later[0].due)}. Until then, `
            : 'Questions come here once you have answered them, so '}
          <a href={href('practice/')}>practise something new</a>.
        </p>
      )}
      <ExamDate date={study.history.examDate} />
      <p className="muted small">
        With a date, everything that you have met comes round once more in the last three days.
      </p>
    </div>
  );
}
