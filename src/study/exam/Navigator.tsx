import type { ReactElement } from 'react';
import type { Run } from '../run.ts';
import { rowFor } from './sheet.ts';

export function Navigator({ run, onMove }: { run: Run; onMove(position: number): void }): ReactElement {
  return (
    <nav aria-label="Questions" className="stack tight">
      <ol className="plain exam-navigator">
        {run.questions.map(({ id }, position) => {
          const { chosen, flagged } = rowFor(run, id);
          const isAnswered = chosen.length > 0;
          return (
            <li key={id}>
              <button
                type="button"
                className={isAnswered ? 'answered' : undefined}
                aria-current={position === run.position ? 'step' : undefined}
                aria-label={`Question ${position + 1}, ${isAnswered ? 'answered' : 'blank'}${flagged ? ', flagged' : ''}`}
                onClick={() => onMove(position)}
              >
                {position + 1}
                {flagged && <span aria-hidden="true">⚑</span>}
              </button>
            </li>
          );
        })}
      </ol>
      <p className="row spread">
        <span className="muted small">Filled: answered. Outlined: blank. ⚑: flagged.</span>
        {run.position < run.questions.length && (
          <button type="button" className="button" onClick={() => onMove(run.questions.length)}>
            Review and submit
          </button>
        )}
      </p>
    </nav>
  );
}
