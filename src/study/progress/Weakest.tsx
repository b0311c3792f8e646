import type { ReactElement } from 'react';
import { href, lessonHref } from '../../site.ts';
import type { PointMastery } from './mastery.ts';

export function Weakest({ point }: { point: PointMastery | undefined }): ReactElement {
  return (
    <section className="card stack">
      <h2>Weakest point</h2>
      {point ? (
        <>
          <p>
            <strong>{point.label}</strong>
            <br />
            <span className="muted small">
              Task {point.task} · {point.right} of {point.total} right
            </span>
          </p>
          <ol className="flow">
            {point.lesson && (
              <li>
                Read <a href={lessonHref(point.lesson.slug)}>{point.lesson.title}</a>
              </li>
            )}
            {point.lab && (
              <li>
                Do the lab <a href={href(`labs/${point.lab.id}/`)}>{point.lab.title}</a>
              </li>
            )}
            <li>
              <a href={href('review/')}>Review what you missed</a>
            </li>
          </ol>
        </>
      ) : (
        <p className="muted small">
          No miss is outstanding. When one is, the lesson and lab that repair it appear here.
        </p>
      )}
    </section>
  );
}
