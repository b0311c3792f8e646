import { lazy, type ReactElement, Suspense, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Edits } from '../../../sandbox/labs/lab.ts';
import { Dialog } from '../parts/Dialog.tsx';
import type { LabProps } from './lab-props.ts';
import { Markdown } from './Markdown.tsx';

const Solution = lazy(() => import('./Solution.tsx'));

interface Props extends LabProps {
  hints: string[];
  solution: Edits | undefined;
}

export function Help({ lab, work, onChange, hints, solution }: Props): ReactElement | null {
  const [isAsking, setAsking] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const seen = hints.slice(0, work.hintsSeen);
  if (hints.length === 0 && !solution) return null;

  function showHint(): void {
    flushSync(() => onChange({ ...work, hintsSeen: seen.length + 1 }));
    list.current?.querySelector<HTMLElement>(':scope > :last-child')?.focus();
  }

  function showSolution(): void {
    flushSync(() => {
      setAsking(false);
      onChange({ ...work, solutionSeen: true });
    });
    heading.current?.focus();
  }

  return (
    <section className="card stack lab-help" aria-label="Help">
      <h2>{work.hasPassed ? 'Compare notes' : 'Stuck?'}</h2>
      <ol ref={list} className="stack tight" aria-label="Hints" hidden={seen.length === 0}>
        {seen.map((hint, index) => (
          <li key={index} tabIndex={-1}>
            <Markdown text={hint} />
          </li>
        ))}
      </ol>
      <div className="row">
        {seen.length < hints.length && (
          <button type="button" className="button small" onClick={showHint}>
            Show hint {seen.length + 1} of {hints.length}
          </button>
        )}
        {solution && !work.solutionSeen && (
          <button type="button" className="button small quiet" onClick={() => setAsking(true)}>
            Show a solution
          </button>
        )}
      </div>
      {solution && work.solutionSeen && (
        <div className="stack tight">
          <h3 ref={heading} tabIndex={-1}>
            One solution
          </h3>
          <Suspense fallback={<p className="muted small">Loading the solution…</p>}>
            <Solution lab={lab} solution={solution} edits={work.edits} />
          </Suspense>
        </div>
      )}
      {isAsking && (
        <Dialog title="Show a solution?" onClose={() => setAsking(false)}>
          <p>Your score stays as it is, but your work will record that you have seen the solution.</p>
          <div className="row">
            <button type="button" className="button primary" onClick={showSolution}>
              Show it
            </button>
            <button type="button" className="button" onClick={() => setAsking(false)}>
              Not now
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
