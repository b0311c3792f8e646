import { type ReactElement, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { ExplanationTask } from '../../../sandbox/labs/mark-explanation.ts';
import { LiveMarking } from './LiveMarking.tsx';
import type { LabProps } from './lab-props.ts';
import { Markdown } from './Markdown.tsx';

interface Props extends LabProps {
  task: ExplanationTask;
  feedback: boolean;
}

const LONGEST_ANSWER = 4000;

export function Explaining({ work, onChange, task, feedback }: Props): ReactElement {
  const rubric = useRef<HTMLFieldSetElement>(null);
  const { explanation, selfMarks } = work;

  function openRubric(): void {
    flushSync(() => onChange({ ...work, selfMarks: [] }));
    rubric.current?.querySelector('input')?.focus();
  }

  function setMark(point: number, isMade: boolean): void {
    const others = selfMarks?.filter((other) => other !== point) ?? [];
    onChange({ ...work, selfMarks: isMade ? [...others, point] : others });
  }

  return (
    <>
      <label className="stack tight">
        <Markdown inline text={task.question} className="lab-ask" />
        <textarea
          rows={5}
          maxLength={LONGEST_ANSWER}
          placeholder="Two or three sentences, in your own words"
          value={explanation}
          onChange={({ target }) => onChange({ ...work, explanation: target.value })}
        />
      </label>
      <div className="row">
        {feedback && !selfMarks && (
          <button type="button" className="button small" onClick={openRubric}>
            Mark it myself
          </button>
        )}
        <span className="muted small">It is kept with your work and never changes the score.</span>
      </div>
      {feedback && selfMarks && (
        <>
          <fieldset ref={rubric} className="stack tight lab-rubric">
            <legend>
              Tick each point that you made: {selfMarks.length} of {task.rubric.length}
            </legend>
            {task.rubric.map((point, index) => (
              <label key={index} className="check">
                <input
                  type="checkbox"
                  checked={selfMarks.includes(index)}
                  onChange={({ target }) => setMark(index, target.checked)}
                />
                <Markdown inline text={point} />
              </label>
            ))}
          </fieldset>
          <div className="notice stack tight">
            <b>A model answer</b>
            <Markdown text={task.modelAnswer} />
          </div>
        </>
      )}
      {feedback && <LiveMarking task={task} answer={explanation} />}
    </>
  );
}
