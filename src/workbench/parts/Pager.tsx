import { type ReactElement, useState } from 'react';

export interface Paging {
  start: number;
  size: number;
  total: number;
  /** Turns to the page that holds an item. */
  show(index: number): void;
}

export function usePaging(total: number, size: number): Paging {
  const [wanted, show] = useState(0);
  const start = Math.floor(Math.max(0, Math.min(wanted, total - 1)) / size) * size;
  return { start, size, total, show };
}

export const pageOf = <T,>(items: T[], { start, size }: Paging): T[] => items.slice(start, start + size);

/** Long lists are shown a page at a time, which keeps typing quick however many items there are. */
export function Pager({ paging, noun }: { paging: Paging; noun: string }): ReactElement | null {
  const { start, size, total, show } = paging;
  if (total <= size) return null;
  const end = Math.min(total, start + size);
  return (
    <p className="row spread small">
      <button
        type="button"
        className="button small"
        disabled={start === 0}
        onClick={() => show(start - size)}
      >
        Previous<span className="visually-hidden"> {noun}</span>
      </button>
      <span className="muted" role="status">
        {start + 1}–{end} of {total.toLocaleString('en-GB')} {noun}
      </span>
      <button type="button" className="button small" disabled={end === total} onClick={() => show(end)}>
        Next<span className="visually-hidden"> {noun}</span>
      </button>
    </p>
  );
}
