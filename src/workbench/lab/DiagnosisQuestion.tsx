import { type ReactElement, type ReactNode, type SubmitEvent, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { DiagnosisChoice } from '../../../sandbox/labs/lab.ts';
import { seededRandom, shuffled } from '../../../sandbox/random.ts';
import { Markdown } from './Markdown.tsx';
import '../../study/question/question.css';

interface Props {
  seed: string;
  question: string;
  choices: DiagnosisChoice[];
  /** The choice made, which is final. */
  answer: string | undefined;
  feedback: boolean;
  onAnswer(id: string): void;
  /** Shown once it is answered. */
  children: ReactNode;
}

export function DiagnosisQuestion({
  seed,
  question,
  choices,
  answer,
  feedback,
  onAnswer,
  children,
}: Props): ReactElement {
  const verdict = useRef<HTMLParagraphElement>(null);
  const chosen = choices.find(({ id }) => id === answer);
  const isMarked = feedback && chosen !== undefined;

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const id = String(new FormData(event.currentTarget).get('choice'));
    flushSync(() => onAnswer(id));
    verdict.current?.focus();
  }

  return (
    // Before the page's script has run, `dialog` makes a submission do nothing.
    <form className="stack tight lab-question" method="dialog" onSubmit={submit}>
      <fieldset key={answer} className="stack tight">
        <legend>{question}</legend>
        {shuffled(choices, seededRandom(seed)).map(({ id, text, correct, why }) => (
          <div key={id} className="option">
            <label>
              <input
                type="radio"
                name="choice"
                value={id}
                required
                defaultChecked={id === answer}
                disabled={isMarked}
                data-correct={(isMarked && correct) || undefined}
              />
              <Markdown inline text={text} />
            </label>
            {isMarked && (
              <p className="option-why">
                <strong>
                  {correct ? '✓ Correct' : '✗ Wrong here'}
                  {id === answer && ', and your choice'}.
                </strong>{' '}
                <Markdown inline text={why} />
              </p>
            )}
          </div>
        ))}
      </fieldset>
      <div className="row">
        {!isMarked && (
          <button type="submit" className="button small">
            {feedback ? 'Check my answer' : 'Save my answer'}
          </button>
        )}
        <p ref={verdict} className={chosen ? 'small' : 'small muted'} tabIndex={-1}>
          {!chosen && 'Marked on its own: it does not change the lab’s score.'}
          {chosen && <b>{feedback ? (chosen.correct ? 'Right.' : 'Not quite.') : 'Saved.'}</b>}
        </p>
        {chosen && children}
      </div>
    </form>
  );
}
