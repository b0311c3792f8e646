import type { ReactElement } from 'react';
import { href, lessonHref } from '../../site.ts';
import { matching } from '../practice/filter.ts';
import type { Study } from '../use-study.ts';
import type { PointMastery } from './mastery.ts';

const looks = {
  untried: { sign: '○', tone: '', word: 'not tried' },
  weak: { sign: '✗', tone: 'bad', word: 'mostly wrong' },
  mixed: { sign: '◐', tone: 'warn', word: 'mixed' },
  solid: { sign: '✓', tone: 'good', word: 'every one right' },
};

function Point({ point: { id, label, state, right, total, lesson } }: { point: PointMastery }): ReactElement {
  const { sign, tone, word } = looks[state];
  return (
    <li className={tone}>
      <span className="point-sign" role="img" aria-label={word}>
        {sign}
      </span>
      <a href={lesson && lessonHref(lesson.slug)} title={`Point ${id}`}>
        {label}
      </a>
      {total > 0 && (
        <span className="muted">
          {right}/{total}
        </span>
      )}
    </li>
  );
}

export function TaskMap({
  study: { catalogue, history },
  points,
}: {
  study: Study;
  points: PointMastery[];
}): ReactElement {
  const practicePool = matching({ frame: 'exam' }, catalogue, history);
  const done = <T extends { task?: string }>(
    items: T[],
    task: string,
    isDone: (item: T) => boolean,
  ): string => {
    const own = items.filter((item) => item.task === task);
    return `${own.filter(isDone).length}/${own.length}`;
  };
  return (
    <section className="stack">
      <h2>The task statements</h2>
      <p className="muted small">
        Each point shows your latest answers:{' '}
        {Object.values(looks)
          .map(({ sign, word }) => `${sign} ${word}`)
          .join(' · ')}
        . Choose one to open its lesson.
      </p>
      <div className="columns task-map">
        {catalogue.tasks.map(({ id, title }) => (
          <section key={id} className="card stack tight">
            <h3>
              {id} {title}
            </h3>
            <p className="muted small">
              Lessons {done(catalogue.lessons, id, ({ slug }) => history.lessonsRead.has(slug))} · Labs{' '}
              {done(catalogue.labs, id, (lab) => history.labsPassed.has(lab.id))} ·{' '}
              <a href={href(`practice/${id}/`)}>
                Questions {done(practicePool, id, (question) => history.latest.has(question.id))}
              </a>
            </p>
            <ul className="plain">
              {points
                .filter(({ task }) => task === id)
                .map((point) => (
                  <Point key={point.id} point={point} />
                ))}
            </ul>
          </section>
        ))}
      </div>
    </section>
  );
}
