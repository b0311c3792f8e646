import type { ReactElement } from 'react';
import { Bar } from '../../components/Bar.tsx';
import { percent } from '../../components/format.ts';
import { Html } from '../../components/Html.tsx';
import { questionFigures } from '../grading/statistics.ts';
import { Counts } from './Counts.tsx';
import type { ResultsProps } from './results-props.ts';

export function QuestionFigures(props: ResultsProps): ReactElement {
  const figures = questionFigures(props.results);
  if (figures.length === 0) return <p className="muted">This assignment has no questions.</p>;
  return (
    <>
      <p className="muted small">
        Hardest first. A wrong option that many chose is the misconception to teach next.
      </p>
      {figures.map(({ part, answered, shareRight, options }, index) => (
        <details key={part.key} className="grader-question" open={index === 0}>
          <summary>
            <b>{part.label}</b>:{' '}
            {shareRight === undefined
              ? 'nobody answered'
              : `${percent(shareRight)} right, of ${answered} who answered`}
            <span className="muted small class-hint">
              Task {part.task} · {part.title}
            </span>
          </summary>
          <div className="stack">
            <Html html={part.question.stem} />
            {options.map(({ id, text, why, correct, chosenBy }) => (
              <div key={id} className="grader-share">
                <p>
                  {correct && <span className="badge good">✓ Key</span>} <Html as="span" html={text} />
                  {!correct && chosenBy > 0 && (
                    <Html as="span" html={why} className="muted small class-hint" />
                  )}
                </p>
                <Bar share={chosenBy / Math.max(1, answered)} tone={correct ? 'good' : 'bad'} />
                <span className="small">chosen by {chosenBy}</span>
              </div>
            ))}
            <Counts {...props} part={part} />
          </div>
        </details>
      ))}
    </>
  );
}
