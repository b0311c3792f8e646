import { type ReactElement, useEffect } from 'react';
import { Loading } from '../../components/Loading.tsx';
import { ExamDate } from '../review/ExamDate.tsx';
import { useStudy } from '../use-study.ts';
import { masteryOf, weakestOf } from './mastery.ts';
import { NextStep } from './NextStep.tsx';
import { PathList } from './PathList.tsx';
import { personalPath, stepsAhead } from './path.ts';
import { ReadinessCard } from './ReadinessCard.tsx';
import { firstMeetings, readinessOf } from './readiness.ts';
import { TaskMap } from './TaskMap.tsx';
import { Trend } from './Trend.tsx';
import { Weakest } from './Weakest.tsx';
import '../study.css';

export function Progress(): ReactElement {
  const { study, hasFailed } = useStudy();
  const isLoaded = Boolean(study);
  // The browser jumped to the address's section before this pushed it down the page.
  useEffect(() => {
    if (isLoaded) document.querySelector(':target')?.scrollIntoView();
  }, [isLoaded]);
  if (!study) return <Loading hasFailed={hasFailed} />;

  const { catalogue, history } = study;
  const points = masteryOf(study);
  const path = personalPath(study);
  return (
    <div className="stack loose">
      <div className="stack">
        <NextStep study={study} />
        <div className="columns">
          <ReadinessCard readiness={readinessOf(catalogue, history)} />
          <Trend meetings={firstMeetings(catalogue, history)} />
          <Weakest point={weakestOf(points)} />
        </div>
      </div>
      <TaskMap study={study} points={points} />
      <section className="stack">
        <h2>Your path</h2>
        <PathList steps={stepsAhead(path)} />
        <details className="flow">
          <summary>
            The whole path: {path.filter(({ isDone }) => isDone).length} of {path.length} lessons and core
            labs done
          </summary>
          <PathList steps={path} />
        </details>
        <ExamDate date={history.examDate} />
      </section>
    </div>
  );
}
