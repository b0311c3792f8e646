import type { ReactElement } from 'react';
import { Loading } from '../../components/Loading.tsx';
import { latestRunAt } from '../run.ts';
import { useStudy } from '../use-study.ts';
import { CUSTOM_PLACE, FilterForm } from './FilterForm.tsx';
import { RunStep } from './RunStep.tsx';
import { RunSummary } from './RunSummary.tsx';
import { isUnderWay, stepOf } from './step-of.ts';

export function CustomPractice(): ReactElement {
  const { study, hasFailed } = useStudy();
  if (!study) return <Loading hasFailed={hasFailed} />;
  const run = latestRunAt(CUSTOM_PLACE, study.events, study.catalogue);
  const form = <FilterForm tasks={study.catalogue.tasks} />;
  if (!run) return form;
  if (isUnderWay(run)) return <RunStep {...stepOf(run)} />;
  return (
    <RunSummary run={run} catalogue={study.catalogue}>
      <h3>Another set</h3>
      {form}
    </RunSummary>
  );
}
