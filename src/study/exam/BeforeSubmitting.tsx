import type { ReactElement } from 'react';
import { keyOf } from '../question/mark.ts';
import type { ShownQuestion } from '../question/types.ts';
import type { Run } from '../run.ts';
import { rowFor } from './sheet.ts';

const ABANDON_QUESTION =
  'Abandon this exam? It will not be marked, and its questions stay available for another.';

interface Props {
  run: Run;
  questions: ShownQuestion[];
  onSubmit(): void;
  onAbandon(): void;
}

export function BeforeSubmitting({ run, questions, onSubmit, onAbandon }: Props): ReactElement {
  const rows = questions.map(({ id, options }, index) => ({
    ...rowFor(run, id),
    wanted: keyOf(options).length,
    number: index + 1,
  }));
  const groups = {
    Blank: rows.filter(({ chosen }) => chosen.length === 0),
    'Too few or too many choices': rows.filter(
      ({ chosen, wanted }) => chosen.length > 0 && chosen.length !== wanted,
    ),
    Flagged: rows.filter(({ flagged }) => flagged),
  };
  return (
    <div className="card stack results">
      <ul>
        {Object.entries(groups).map(([label, group]) => (
          <li key={label}>
            <strong>{label}:</strong> {group.map(({ number }) => number).join(', ') || 'none'}
          </li>
        ))}
      </ul>
      <p className="muted">
        A blank counts as wrong, and here a guess costs nothing. After you submit, the answers cannot be
        changed.
      </p>
      <p className="row spread">
        <button type="button" className="button primary" onClick={onSubmit}>
          Submit the exam
        </button>
        <button
          type="button"
          className="button quiet"
          onClick={() => confirm(ABANDON_QUESTION) && onAbandon()}
        >
          Abandon it
        </button>
      </p>
    </div>
  );
}
