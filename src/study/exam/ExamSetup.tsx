import { type ReactElement, useState } from 'react';
import { percent, shortDate } from '../../components/format.ts';
import { record } from '../../storage/log.ts';
import { uniqueId } from '../../storage/unique-id.ts';
import { runOf, runStartsAt, shareOf, tallyFor } from '../run.ts';
import type { Study } from '../use-study.ts';
import { EXAM_PLACE, type ExamChoice, minutesFor, planExam } from './plan-exam.ts';
import { isAbandoned } from './sheet.ts';

const LENGTHS = [15, 30, 60];
const EXTRA_TIME = { 'Standard time': 1, '25% extra': 1.25, '50% extra': 1.5, 'Double time': 2 };

function PastExams({ study: { events, catalogue } }: { study: Study }): ReactElement | null {
  const runs = runStartsAt(events, EXAM_PLACE)
    .slice(-20)
    .toReversed()
    .map((start) => runOf(start, events, catalogue))
    .filter((run) => !isAbandoned(run));
  if (runs.length === 0) return null;
  return (
    <section className="stack tight">
      <h2>Your recent exams</h2>
      <ul className="flow">
        {runs.map(({ id, start, questions, answers }) => (
          <li key={id}>
            <a href={`?run=${encodeURIComponent(id)}`}>
              {shortDate(start.at)}: {percent(shareOf(tallyFor(questions, answers)))}
            </a>{' '}
            <span className="muted">
              on {start.questions.length} questions, {start.unseen} of them unseen
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ExamSetup({
  study,
  minutesPerQuestion,
}: {
  study: Study | undefined;
  minutesPerQuestion: number;
}): ReactElement {
  const [choice, setChoice] = useState<ExamChoice>({ length: 30, timeFactor: 1 });
  const [run] = useState(uniqueId);
  const plan = study && planExam(choice, study, run, 0);

  return (
    <div className="stack loose results">
      <div className="card stack">
        <fieldset className="stack tight exam-length">
          <legend>
            <h2>How long?</h2>
          </legend>
          {LENGTHS.map((length) => (
            <label key={length} className="check">
              <input
                type="radio"
                name="length"
                disabled={!study}
                checked={choice.length === length}
                onChange={() => setChoice({ ...choice, length })}
              />
              {length} questions in {minutesFor({ ...choice, length }, minutesPerQuestion)} minutes
            </label>
          ))}
        </fieldset>
        <label className="row">
          Time allowed
          <select
            disabled={!study}
            onChange={({ target }) => setChoice({ ...choice, timeFactor: Number(target.value) })}
          >
            {Object.entries(EXTRA_TIME).map(([label, factor]) => (
              <option key={label} value={factor}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <p className="row">
          <button
            type="button"
            className="button primary"
            disabled={!study}
            onClick={() => study && record(planExam(choice, study, run, Date.now()))}
          >
            Start the clock
          </button>
          <span className="muted small" role="status">
            {plan && `${plan.unseen} of the ${plan.questions.length} will be new to you.`}
          </span>
        </p>
        <ul className="muted small flow">
          <li>
            There is no feedback until you submit. The clock keeps running if you close the page, and your
            answers are kept.
          </li>
          <li>
            Every question is keyed to the exam guide, and they are spread evenly over the task statements.
          </li>
          <li>
            A multiple-response question is all or nothing here. That is our assumption: the guide does not
            say.
          </li>
        </ul>
      </div>
      {study && <PastExams study={study} />}
    </div>
  );
}
