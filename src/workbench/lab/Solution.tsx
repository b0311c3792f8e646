import { type ReactElement, useDeferredValue, useMemo, useState } from 'react';
import { applyEdits, withEdits } from '../../../sandbox/labs/edits.ts';
import type { Edits, Lab } from '../../../sandbox/labs/lab.ts';
import { DiffView } from '../diff/DiffView.tsx';
import { Choice } from '../parts/Choice.tsx';
import { editableText } from './editable-text.ts';

export default function Solution({
  lab,
  solution,
  edits,
}: {
  lab: Lab;
  solution: Edits;
  edits: Edits;
}): ReactElement {
  const [base, setBase] = useState<'starter' | 'mine'>('starter');
  const from = useDeferredValue(base === 'mine' ? edits : undefined);
  const before = useMemo(() => editableText(lab, withEdits(lab.starter, from ?? {})), [lab, from]);
  const after = useMemo(() => editableText(lab, applyEdits(lab.starter, solution)), [lab, solution]);
  return (
    <>
      <div className="row small">
        <span className="muted">Changes from</span>
        <Choice
          label="Compare the solution with"
          options={{ starter: 'The starter', mine: 'My repair' }}
          value={base}
          onChange={setBase}
        />
      </div>
      <DiffView label="The solution’s changes" before={before} after={after} />
    </>
  );
}
