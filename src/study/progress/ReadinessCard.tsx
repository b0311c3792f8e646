import type { ReactElement } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { percent } from '../../components/format.ts';
import { href } from '../../site.ts';
import { MEETINGS_PER_TASK, type Readiness } from './readiness.ts';

export function ReadinessCard({ readiness: { estimate, byTask } }: { readiness: Readiness }): ReactElement {
  const evidence = [...byTask.values()].reduce((sum, { total }) => sum + total, 0);
  const thin = [...byTask].filter(([, { total }]) => total < MEETINGS_PER_TASK);
  return (
    <section className="card stack">
      <h2>Readiness</h2>
      {estimate ? (
        <>
          <p className="row">
            <span className="big-figure">{percent(estimate.share)}</span>
            <span>
              probably between {percent(estimate.low)} and {percent(estimate.high)}
            </span>
          </p>
          <div className="interval" aria-hidden="true">
            <span style={{ left: percent(estimate.low), width: percent(estimate.high - estimate.low) }} />
            <i style={{ left: percent(estimate.share) }} />
          </div>
          <p className="muted small">
            How often you get one of our exam questions right at first sight, from{' '}
            {counted(evidence, 'first meeting')}, with a 90% interval. Repeating a question or its family does
            not count, and early answers stay in, so it lags while you improve. It is not a prediction of your
            scaled score.
          </p>
        </>
      ) : (
        <>
          <p>
            <strong>Too little evidence yet.</strong> An estimate needs {MEETINGS_PER_TASK} new questions on
            every task statement. Still to answer:
          </p>
          <ul className="plain row">
            {thin.map(([task, { total }]) => (
              <li key={task}>
                <a href={href(`practice/${task}/`)}>
                  {MEETINGS_PER_TASK - total} on {task}
                </a>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
