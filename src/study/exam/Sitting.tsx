import { type ReactElement, useEffect, useState } from 'react';
import { Loading } from '../../components/Loading.tsx';
import { fetchData } from '../../components/use-data.ts';
import type { NewEvent } from '../../storage/events.ts';
import { record } from '../../storage/log.ts';
import { foldsScenario } from '../folds-scenario.ts';
import { QuestionForm } from '../question/QuestionForm.tsx';
import type { ShownQuestion } from '../question/types.ts';
import type { Run } from '../run.ts';
import { Shortcuts } from '../Shortcuts.tsx';
import { StepHeading } from '../StepHeading.tsx';
import { BeforeSubmitting } from './BeforeSubmitting.tsx';
import { Navigator } from './Navigator.tsx';
import { ending, rowFor, submission } from './sheet.ts';
import { Timer } from './Timer.tsx';
import './exam.css';

/** The whole paper is fetched at the start, so that losing the connection cannot interrupt it. */
function usePaper(run: Run): ShownQuestion[] | 'loading' | 'failed' {
  const [paper, setPaper] = useState<ReturnType<typeof usePaper>>('loading');
  const [ids] = useState(() => run.questions.map(({ id }) => id));
  useEffect(() => {
    Promise.all(ids.map((id) => fetchData<ShownQuestion>(`questions/${id}`))).then(setPaper, () =>
      setPaper('failed'),
    );
  }, [ids]);
  return paper;
}

export function Sitting({ run }: { run: Run }): ReactElement {
  const paper = usePaper(run);
  if (typeof paper === 'string') return <Loading hasFailed={paper === 'failed'} />;

  const {
    position,
    start: { deadline = 0 },
  } = run;
  const question = paper[position];
  const about = { run: run.id, question: question?.id ?? '' };
  const row = rowFor(run, about.question);
  const submit = (): unknown => record(...submission(run, paper));
  const act = (event: NewEvent): unknown => (Date.now() < deadline ? record(event) : submit());
  const moveTo = (position: number): unknown => act({ type: 'run-moved', run: run.id, position });

  return (
    <div className="stack">
      <div className="row spread run-head exam-head">
        <StepHeading>
          {question ? `Question ${position + 1} of ${paper.length}` : 'Before you submit'}
        </StepHeading>
        <Timer deadline={deadline} onExpire={submit} />
      </div>
      {question ? (
        <>
          <QuestionForm
            key={question.id}
            question={question}
            seed={run.id}
            compact={foldsScenario(run)}
            held={{
              ...row,
              onChoose: (chosen) => act({ type: 'exam-chosen', ...about, chosen }),
              onStrike: (struck) => act({ type: 'exam-struck', ...about, struck }),
            }}
          />
          <div className="row spread run-foot">
            <button
              type="button"
              className="button"
              aria-pressed={row.flagged}
              aria-keyshortcuts="F"
              onClick={() => act({ type: 'exam-flagged', ...about, flagged: !row.flagged })}
            >
              <span aria-hidden="true">{row.flagged ? '⚑' : '⚐'}</span> Flag
            </button>
            <div className="row">
              <button
                type="button"
                className="button"
                aria-keyshortcuts="P"
                disabled={position === 0}
                onClick={() => moveTo(position - 1)}
              >
                Previous
              </button>
              <button
                type="button"
                className="button primary"
                aria-keyshortcuts="N"
                onClick={() => moveTo(position + 1)}
              >
                Next
              </button>
            </div>
          </div>
        </>
      ) : (
        <BeforeSubmitting
          run={run}
          questions={paper}
          onSubmit={submit}
          onAbandon={() => record(ending(run))}
        />
      )}
      <Navigator run={run} onMove={moveTo} />
      <Shortcuts letters={{ N: 'next', P: 'previous', F: 'flag' }} />
    </div>
  );
}
