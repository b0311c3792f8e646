import type { ReactElement } from 'react';

/** A picture of a share from 0 to 1. Put the figure in text beside it. */
export function Bar({ share, tone = 'accent' }: { share: number; tone?: string }): ReactElement {
  return (
    <span className={`bar ${tone}`} aria-hidden="true">
      <span style={{ width: `${Math.round(share * 100)}%` }} />
    </span>
  );
}
