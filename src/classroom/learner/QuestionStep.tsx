import { type ReactElement, useRef } from 'react';
import { flushSync } from 'react-dom';
import { keyOf } from '../../study/question/mark.ts';
import { QuestionForm } from '../../study/question/QuestionForm.tsx';
import type { QuestionPart } from '../assignment/materials.ts';
import { type Entry, entryOf, hasPartChanged, withEntry } from '../work/work.ts';
import type { WorkProps } from './work-props.ts';

export function QuestionStep({
  materials,
  work,
  update,
  part,
}: WorkProps & { part: QuestionPart }): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const { feedback } = materials.assignment.shows;
  const { chosen = [], isLocked } = entryOf(work, part);
  const isMarked = feedback && isLocked;
  const isComplete = chosen.length === keyOf(part.question.options).length;
  const change = (entry: Partial<Entry>): void => update((now) => withEntry(now, part, entry));

  function check(): void {
    flushSync(() => change({ isLocked: true }));
    host.current?.querySelector<HTMLElement>('.verdict')?.focus();
  }

  return (
    <div ref={host} className="stack">
      <QuestionForm
        question={part.question}
        seed={work.origin}
        {...(isMarked
          ? { answered: chosen }
          : { held: { chosen, onChoose: (ids) => change({ chosen: ids }) } })}
      />
      {!isMarked && (
        <p className="row">
          {feedback && (
            <button type="button" className="button primary" disabled={!isComplete} onClick={check}>
              Check answer
            </button>
          )}
          {!feedback && isComplete && hasPartChanged(work, part) && (
            <button type="button" className="button" onClick={() => change({})}>
              Keep this answer
            </button>
          )}
          <span className="muted small">
            {feedback ? 'Checking makes your answer final.' : 'Your choice is saved, and you can change it.'}
          </span>
        </p>
      )}
    </div>
  );
}
