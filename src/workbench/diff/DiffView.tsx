import { type ReactElement, useMemo } from 'react';
import { DiffLines } from './DiffLines.tsx';
import { diffRows } from './diff-rows.ts';

interface Props {
  before: string;
  after: string;
  /** The accessible name. */
  label: string;
}

export function DiffView({ before, after, label }: Props): ReactElement {
  return <DiffLines label={label} rows={useMemo(() => diffRows(before, after), [before, after])} />;
}
