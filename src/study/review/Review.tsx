import type { ReactElement } from 'react';
import { Loading } from '../../components/Loading.tsx';
import { eventsOf } from '../../storage/merge.ts';
import { RunStep } from '../practice/RunStep.tsx';
import { RunSummary } from '../practice/RunSummary.tsx';
import { isUnderWay, stepOf } from '../practice/step-of.ts';
import { latestRunAt } from '../run.ts';
import { useStudy } from '../use-study.ts';
import { DueNow, REVIEW_PLACE } from './DueNow.tsx';

const SUMMARY_LIFETIME = 3_600_000;

export function Review(): ReactElement {
  const { study, hasFailed } = useStudy();
  if (!study) return <Loading hasFailed={hasFailed} />;
  const run = latestRunAt(REVIEW_PLACE, study.events, study.catalogue);
  if (run && isUnderWay(run)) return <RunStep {...stepOf(run)} />;
  const isLatestWork = eventsOf(study.events, 'answer').at(-1)?.run === run?.id;
  if (run?.finishedAt && isLatestWork && Date.now() - run.finishedAt < SUMMARY_LIFETIME) {
    return (
      <RunSummary run={run} catalogue={study.catalogue}>
        <DueNow study={study} />
      </RunSummary>
    );
  }
  return (
    <div className="card results">
      <DueNow study={study} />
    </div>
  );
}
