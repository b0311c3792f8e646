import { type ReactElement, useEffect } from 'react';
import { Loading } from '../../components/Loading.tsx';
import { href } from '../../site.ts';
import type { ShownQuestion } from '../question/types.ts';
import { latestRunAt } from '../run.ts';
import { useStudy } from '../use-study.ts';
import { RUN_LENGTH } from './filter.ts';
import { RunStep } from './RunStep.tsx';
import { RunSummary } from './RunSummary.tsx';
import { startDrawnRun, startRun } from './start-run.ts';
import { isUnderWay, stepOf } from './step-of.ts';

interface Props {
  task: string;
  /** A newcomer's run, drawn at build so that its first question is in the HTML. */
  opening: { run: string; questions: string[]; inPage: ShownQuestion };
}

export function TaskPractice({ task, opening }: Props): ReactElement {
  const place = `practice/${task}`;
  const { study, hasFailed } = useStudy();
  const run = study && latestRunAt(place, study.events, study.catalogue);
  const startAnother = (): unknown =>
    study && startDrawnRun(place, { task, frame: 'exam' }, RUN_LENGTH, study);

  useEffect(() => {
    if (!study || run) return;
    if ('returning' in document.documentElement.dataset) startAnother();
    else void startRun(place, opening.questions, opening.run);
  });

  if (hasFailed) return <Loading hasFailed />;
  if (study && run && !isUnderWay(run)) {
    return (
      <RunSummary run={run} catalogue={study.catalogue}>
        <p className="row">
          <button type="button" className="button primary" onClick={startAnother}>
            Practise {RUN_LENGTH} more
          </button>
          <a href={href('progress/')}>See your progress</a>
        </p>
      </RunSummary>
    );
  }
  return (
    <div className={run ? undefined : 'opening'}>
      <RunStep {...opening} position={0} {...(run && stepOf(run))} />
    </div>
  );
}
