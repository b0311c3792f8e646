import type { ReactElement } from 'react';
import type { DiffRow } from './diff-rows.ts';
import './diff.css';

const lineTags = { added: 'ins', removed: 'del', same: 'span', gap: 'i' } as const;

export function DiffLines({ rows, label }: { rows: DiffRow[] | undefined; label: string }): ReactElement {
  if (!rows) return <p className="muted small">Too much has changed to show line by line.</p>;
  if (rows.length === 0) return <p className="muted small">Nothing has changed.</p>;
  return (
    <figure className="diff" aria-label={label}>
      {rows.map(({ kind, text }, index) => {
        const Line = lineTags[kind];
        return <Line key={index}>{text}</Line>;
      })}
    </figure>
  );
}
