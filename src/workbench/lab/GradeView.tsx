import type { ReactElement } from 'react';
import type { CheckResult, Grade } from '../../../sandbox/labs/grade.ts';
import { pointsOf, verdictOf } from '../../../sandbox/labs/grade-wording.ts';
import { Bar } from '../../components/Bar.tsx';
import { lessonHref } from '../../site.ts';
import { Icon } from '../parts/Icon.tsx';
import { Mark } from '../simulators/parts/Mark.tsx';
import { Markdown } from './Markdown.tsx';

export function GradeSummary({ grade, solutionSeen }: { grade: Grade; solutionSeen: boolean }): ReactElement {
  const { passed, score } = grade;
  const { verdict, detail } = verdictOf(grade);
  return (
    <div className={`lab-grade ${passed ? 'good' : 'warn'}`} data-score={score} data-passed={passed}>
      <p>
        <strong>{verdict}</strong>{' '}
        <span>
          {detail}
          {solutionSeen && ' (solution seen)'}
        </span>
      </p>
      <Bar share={score} tone={passed ? 'good' : 'warn'} />
    </div>
  );
}

/** The checks that failed come first, and open. */
export function CheckResults({ checks }: { checks: CheckResult[] }): ReactElement {
  return (
    <ul className="plain lab-checks" aria-label="Checks">
      {checks
        .toSorted((a, b) => Number(a.passed) - Number(b.passed))
        .map(({ id, title, passed, credit, weight, evidence, principle, lesson }) => (
          <li key={id} data-check={id} data-credit={credit}>
            <details open={!passed}>
              <summary>
                <Mark met={passed} />
                <Markdown inline text={title} />
                <span className="muted small">{pointsOf({ credit, weight })}</span>
                <Icon name="chevron" />
              </summary>
              <div className="stack tight">
                <ul>
                  {evidence.map((line, index) => (
                    <li key={index}>{line}</li>
                  ))}
                </ul>
                <p className="muted">
                  <Markdown inline text={principle} />{' '}
                  {lesson && <a href={lessonHref(lesson)}>Read the lesson</a>}
                </p>
              </div>
            </details>
          </li>
        ))}
    </ul>
  );
}
