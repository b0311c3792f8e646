import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { percent } from '../../components/format.ts';
import { AnswerReview } from '../AnswerReview.tsx';
import type { Catalogue } from '../catalogue.ts';
import { type Run, shareOf, tallyFor } from '../run.ts';
import { TaskScores } from '../TaskScores.tsx';
import { WhatToStudy } from '../WhatToStudy.tsx';
import '../study.css';

interface Props {
  run: Run;
  catalogue: Catalogue;
  /** What the score means, and what to do next. */
  children: ReactNode;
  noteFor?(position: number): string;
}

export function RunSummary({ run, catalogue, children, noteFor }: Props): ReactElement {
  const score = tallyFor(run.questions, run.answers);
  const skipped = run.questions.length - score.total;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <div className="stack loose results">
      <section className="card stack">
        <h2 ref={heading} tabIndex={-1} className="row">
          {score.total > 0 && <span className="big-figure">{percent(shareOf(score))}</span>}
          <span className="step-heading">
            {score.right} of {score.total} right{skipped > 0 && `, ${skipped} skipped`}
          </span>
        </h2>
        {score.total > 0 && <TaskScores run={run} tasks={catalogue.tasks} />}
        {children}
      </section>
      <WhatToStudy run={run} catalogue={catalogue} />
      {score.total > 0 && <AnswerReview run={run} catalogue={catalogue} noteFor={noteFor} />}
    </div>
  );
}
