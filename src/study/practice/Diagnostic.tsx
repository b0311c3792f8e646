import type { ReactElement } from 'react';
import { Loading } from '../../components/Loading.tsx';
import { href } from '../../site.ts';
import { PathList } from '../progress/PathList.tsx';
import { DIAGNOSTIC_PLACE, personalPath, stepsAhead } from '../progress/path.ts';
import { latestRunAt } from '../run.ts';
import { useStudy } from '../use-study.ts';
import { RunStep } from './RunStep.tsx';
import { RunSummary } from './RunSummary.tsx';
import { startDrawnRun } from './start-run.ts';
import { isUnderWay, stepOf } from './step-of.ts';

const LENGTH = 15;

export function Diagnostic(): ReactElement {
  const { study, hasFailed } = useStudy();
  const run = study && latestRunAt(DIAGNOSTIC_PLACE, study.events, study.catalogue);
  const start = (): unknown => study && startDrawnRun(DIAGNOSTIC_PLACE, { frame: 'exam' }, LENGTH, study);

  if (hasFailed) return <Loading hasFailed />;
  if (!study || !run) {
    return (
      <div className="card stack results">
        <p>
          {LENGTH} questions, spread evenly over the task statements, with no timer. Allow twenty minutes. You
          get feedback on each, and at the end a path through the course that starts where you are weakest.
        </p>
        <p className="row">
          <button type="button" className="button primary" disabled={!study} onClick={start}>
            Start the diagnostic
          </button>
          <a href={href('learn/')}>Skip it and read from the start</a>
        </p>
      </div>
    );
  }
  if (isUnderWay(run)) return <RunStep {...stepOf(run)} />;
  const ahead = stepsAhead(personalPath(study));
  return (
    <RunSummary run={run} catalogue={study.catalogue}>
      <h3>Your path starts here</h3>
      <p className="muted">
        After the primer, your weakest task statement comes first. A few questions on each are too few to let
        you skip one.
      </p>
      <PathList steps={ahead} />
      <p className="row">
        {ahead[0] && (
          <a className="button primary" href={ahead[0].href}>
            Start the path
          </a>
        )}
        <a className="button" href={href('progress/')}>
          See your progress
        </a>
        <button type="button" className="button" onClick={start}>
          Take another diagnostic
        </button>
      </p>
    </RunSummary>
  );
}
