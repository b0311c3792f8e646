import type { ReactElement } from 'react';
import { seededRandom, shuffled } from '../../../sandbox/random.ts';
import { Html } from '../../components/Html.tsx';
import { AfterAnswer } from './AfterAnswer.tsx';
import { isCorrect, keyOf } from './mark.ts';
import { OptionRow } from './OptionRow.tsx';
import type { ShownQuestion } from './types.ts';
import './question.css';

interface Props {
  question: ShownQuestion;
  /** Decides the order of the options. Keep one seed for an attempt. */
  seed: string;
  /** The run or drill under which `answering.ts` records the answer. */
  run?: string;
  drill?: string;
  /** Shows this answer, marked, with every explanation. */
  answered?: string[];
  /** Hands the choice to the caller: nothing is marked or recorded, as in an exam or an assignment. */
  held?: {
    chosen: string[];
    onChoose(chosen: string[]): void;
    struck?: string[];
    onStrike?(struck: string[]): void;
  };
  /** Starts with the scenario folded away, where it would interrupt reading. */
  compact?: boolean;
}

export function QuestionForm({ question, seed, run, drill, answered, held, compact }: Props): ReactElement {
  const key = keyOf(question.options);
  const options = shuffled(question.options, seededRandom(`${seed}/${question.id}`));
  const instruction = key.length === 1 ? 'Choose one answer.' : `Choose ${key.length} answers.`;
  const marksItself = !held && !answered;

  return (
    <form
      className="question"
      method="dialog"
      autoComplete="off"
      data-question={marksItself ? question.id : undefined}
      data-family={question.family}
      data-run={run}
      data-drill={drill}
      data-mark={answered && (isCorrect(key, answered) ? 'right' : 'wrong')}
      data-pagefind-ignore
    >
      {question.scenario && (
        <details className="question-scenario" open={!compact}>
          <summary>Scenario: {question.scenario.title}</summary>
          <Html html={question.scenario.text} />
        </details>
      )}
      <div className="stack">
        {question.frame === 'today' && (
          <p>
            <span className="badge accent">The product today, not the exam guide</span>
          </p>
        )}
        <Html html={question.stem} className="flow question-stem" />
        <p className="verdict" tabIndex={-1}>
          <span className="notice good if-right">
            <strong>✓ Correct.</strong> See why the others fall short here.
          </span>
          <span className="notice bad if-wrong">
            <strong>✗ {answered?.length === 0 ? 'Not answered.' : 'Not this time.'}</strong> Each option is
            explained below.
          </span>
        </p>
        <fieldset className="stack tight">
          <legend className="small muted">{instruction}</legend>
          {options.map((option, index) => (
            <OptionRow
              // The inputs are uncontrolled, so a restored answer needs fresh ones.
              key={`${option.id}/${Boolean(answered)}`}
              option={option}
              number={index + 1}
              multiple={key.length > 1}
              answered={answered}
              held={held}
            />
          ))}
        </fieldset>
        {marksItself && (
          <div className="row if-open">
            {!drill && (
              <label className="check small">
                <input type="checkbox" name="confident" /> I am confident
              </label>
            )}
            <button type="submit" className="button primary">
              Check answer
            </button>
            <span className="badge warn if-incomplete" role="alert">
              {instruction}
            </span>
          </div>
        )}
        {!held && <AfterAnswer question={question} canRetry={marksItself && !run && !drill} />}
      </div>
    </form>
  );
}
