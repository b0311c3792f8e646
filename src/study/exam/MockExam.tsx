import { type ReactElement, useEffect } from 'react';
import { Loading } from '../../components/Loading.tsx';
import type { Exam } from '../../content/exam.ts';
import { eventsOf } from '../../storage/merge.ts';
import { type Run, runOf, runStartsAt } from '../run.ts';
import { type Study, useStudy } from '../use-study.ts';
import { ExamReport } from './ExamReport.tsx';
import { ExamSetup } from './ExamSetup.tsx';
import { EXAM_PLACE } from './plan-exam.ts';
import { Sitting } from './Sitting.tsx';
import { isAbandoned } from './sheet.ts';

/** An unfinished exam comes first; otherwise, the one that the address names. */
function runToShow({ events, catalogue }: Study): Run | undefined {
  const finished = new Set(eventsOf(events, 'run-finished').map(({ run }) => run));
  const starts = runStartsAt(events, EXAM_PLACE);
  const named = new URLSearchParams(location.search).get('run');
  const start = starts.findLast(({ run }) => !finished.has(run)) ?? starts.find(({ run }) => run === named);
  const run = start && runOf(start, events, catalogue);
  return run && !isAbandoned(run) ? run : undefined;
}

export function MockExam({
  scale,
  minutesPerQuestion,
}: {
  scale: Exam['scale'];
  minutesPerQuestion: number;
}): ReactElement {
  const { study, hasFailed } = useStudy();
  const run = study && runToShow(study);
  const id = run?.id;
  useEffect(() => {
    if (id) history.replaceState(null, '', `?run=${encodeURIComponent(id)}`);
  }, [id]);

  if (hasFailed) return <Loading hasFailed />;
  if (!study || !run) return <ExamSetup study={study} minutesPerQuestion={minutesPerQuestion} />;
  return run.finishedAt ? (
    <ExamReport run={run} catalogue={study.catalogue} scale={scale} />
  ) : (
    <Sitting key={id} run={run} />
  );
}
