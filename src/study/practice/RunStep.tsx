import type { ReactElement } from 'react';
import { Loading } from '../../components/Loading.tsx';
import { useData } from '../../components/use-data.ts';
import { record } from '../../storage/log.ts';
import type { Answer } from '../history.ts';
import { QuestionForm } from '../question/QuestionForm.tsx';
import { QuestionLinks } from '../question/QuestionLinks.tsx';
import type { ShownQuestion } from '../question/types.ts';
import { Shortcuts } from '../Shortcuts.tsx';
import { StepHeading } from '../StepHeading.tsx';
import '../study.css';

interface Props {
  run: string;
  questions: string[];
  position: number;
  answers?: Map<string, Answer>;
  /** A question that the page already holds. */
  inPage?: ShownQuestion;
  /** Starts with the scenario folded away. */
  compact?: boolean;
}

export function RunStep({ run, questions, position, answers, inPage, compact }: Props): ReactElement {
  const id = questions[position] ?? '';
  const next = questions[position + 1];
  const answer = answers?.get(id);
  const { data, hasFailed } = useData<ShownQuestion>(inPage?.id === id ? undefined : `questions/${id}`);
  useData(next && `questions/${next}`);
  const question = inPage?.id === id ? inPage : data;
  const moveTo = (position: number): Promise<void> => record({ type: 'run-moved', run, position });
  const finish = (): Promise<void> => record({ type: 'run-finished', run });

  return (
    <div className="stack">
      <div className="row spread run-head">
        <StepHeading>{`Question ${position + 1} of ${questions.length}`}</StepHeading>
        <ol className="plain run-marks" aria-label="Your answers so far">
          {questions.map((other, index) => {
            const correct = answers?.get(other)?.correct;
            const [tone, sign, word] =
              correct === undefined
                ? ['', '', 'open']
                : correct
                  ? ['good', '✓', 'right']
                  : ['bad', '✗', 'wrong'];
            return (
              <li key={other} className={tone} aria-current={index === position ? 'step' : undefined}>
                <span aria-hidden="true">{sign}</span>
                <span className="visually-hidden">{word}</span>
              </li>
            );
          })}
        </ol>
      </div>
      {question ? (
        <QuestionForm
          key={`${run}/${id}`}
          question={question}
          seed={run}
          run={run}
          compact={compact}
          answered={answer?.chosen}
        />
      ) : (
        <Loading hasFailed={hasFailed} />
      )}
      <div className="row spread run-foot moves-first">
        <div className="row">
          {next && Boolean(answers?.size) && (
            <button type="button" className="button quiet" onClick={finish}>
              Stop here
            </button>
          )}
          {position > 0 && (
            <button
              type="button"
              className="button"
              aria-keyshortcuts="P"
              onClick={() => moveTo(position - 1)}
            >
              Previous
            </button>
          )}
          <button
            type="button"
            className={answer ? 'button primary' : 'button'}
            aria-keyshortcuts="N"
            disabled={!answers}
            onClick={() => (next ? moveTo(position + 1) : finish())}
          >
            {!next ? 'See your score' : answer ? 'Next question' : 'Skip'}
          </button>
        </div>
        <QuestionLinks id={id} />
      </div>
      <Shortcuts letters={{ Enter: 'check', N: 'next', P: 'previous', B: 'bookmark' }} />
    </div>
  );
}
