import type { ReactElement, ReactNode } from 'react';
import './simulator.css';

interface Props {
  title: string;
  /** Shown at the far end of the heading's line. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, aside, children }: Props): ReactElement {
  return (
    <section className="stack tight" aria-label={title}>
      <div className="row spread">
        <h2 className="eyebrow">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
