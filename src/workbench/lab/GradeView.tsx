import type { ReactElement } from 'react';
import type { CheckResult, Grade } from '../../../sandbox/labs/grade.ts';
import { Bar } from '../../components/Bar.tsx';
import { percent } from '../../components/format.ts';
import { lessonHref } from '../../site.ts';
import { Icon } from '../parts/Icon.tsx';
import { Mark } from '../simulators/parts/Mark.tsx';
import { Markdown } from './Markdown.tsx';

export function GradeSummary({ grade, solutionSeen }: { grade: Grade; solutionSeen: boolean }): ReactElement {
  const { passed, score, checks } = grade;
  const met = checks.filter((check) => check.passed).length;
  return (
    <div className={`lab-grade ${passed ? 'good' : 'warn'}`} data-score={score} data-passed={passed}>
      <p>
        <strong>{passed ? 'Passed' : 'Not yet'}</strong>{' '}
        <span>
          {percent(score)}, with {met} of {checks.length} checks met{solutionSeen && ' (solution seen)'}
        </span>
      </p>
      <Bar share={score} tone={passed ? 'good' : 'warn'} />
    </div>
  );
}

const points = (value: number): string => String(Math.floor(value * 10 + 1e-9) / 10);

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
                <span className="muted small">
                  {points(credit * weight)} of {weight}
                </span>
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
