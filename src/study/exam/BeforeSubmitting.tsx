import type { ReactElement } from 'react';
import { keyOf } from '../question/mark.ts';
import type { ShownQuestion } from '../question/types.ts';
import type { Run } from '../run.ts';
import { rowFor } from './sheet.ts';

interface Props {
  run: Run;
  questions: ShownQuestion[];
  onSubmit(): void;
}

export function BeforeSubmitting({ run, questions, onSubmit }: Props): ReactElement {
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
        A blank counts as wrong, and a guess costs nothing. After you submit, the answers cannot be changed.
      </p>
      <p>
        <button type="button" className="button primary" onClick={onSubmit}>
          Submit the exam
        </button>
      </p>
    </div>
  );
}
