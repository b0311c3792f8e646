import type { ReactElement, ReactNode } from 'react';
import './split.css';

/** Two columns where the panel is wide enough, and one where it is not. */
export function Split({ className, children }: { className: string; children: ReactNode }): ReactElement {
  return (
    <div className={`sim-split ${className}`}>
      <div>{children}</div>
    </div>
  );
}
