import type { ReactElement } from 'react';
import { href, lessonHref } from '../site.ts';
import type { Catalogue } from './catalogue.ts';
import type { Run } from './run.ts';

/** The lessons and labs behind a run's mistakes, the most missed first. */
export function WhatToStudy({ run, catalogue }: { run: Run; catalogue: Catalogue }): ReactElement | null {
  const missed = run.questions.filter(({ id }) => run.answers.get(id)?.correct === false);
  const byLesson = [...Map.groupBy(missed, ({ lesson }) => lesson.split('#')[0])]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, 5);
  if (byLesson.length === 0) return null;

  return (
    <section className="stack tight">
      <h3>What to read or run next</h3>
      <ul className="stack tight">
        {byLesson.map(([slug, questions]) => {
          const lab = catalogue.labs.find(({ id }) => questions.some((question) => question.lab === id));
          return (
            <li key={slug}>
              <a href={lessonHref(questions[0]?.lesson ?? '')}>
                {catalogue.lessons.find((lesson) => lesson.slug === slug)?.title}
              </a>{' '}
              <span className="muted">({questions.length}&nbsp;missed)</span>
              {lab && (
                <>
                  , then the lab <a href={href(`labs/${lab.id}/`)}>{lab.title}</a>
                </>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
