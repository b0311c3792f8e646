import { type ReactElement, useMemo } from 'react';
import { diffRows } from './diff-rows.ts';
import './diff.css';

interface Props {
  before: string;
  after: string;
  /** The accessible name. */
  label: string;
}

const lineTags = { added: 'ins', removed: 'del', same: 'span', gap: 'i' } as const;

export function DiffView({ before, after, label }: Props): ReactElement {
  const rows = useMemo(() => diffRows(before, after), [before, after]);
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
