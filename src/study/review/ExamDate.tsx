import type { ReactElement } from 'react';
import { record } from '../../storage/log.ts';

export function ExamDate({ date }: { date: string }): ReactElement {
  return (
    <label className="row small">
      <strong>Your exam date (optional)</strong>
      <input
        type="date"
        min="2026-01-01"
        max="2099-12-31"
        defaultValue={date}
        onChange={({ target }) => target.validity.valid && record({ type: 'exam-date', date: target.value })}
      />
    </label>
  );
}
