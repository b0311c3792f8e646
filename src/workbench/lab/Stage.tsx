import { type ReactElement, type ReactNode, useId } from 'react';

interface Props {
  title: string;
  /** Shown at the far end of the heading's line. */
  aside?: ReactNode;
  children: ReactNode;
}

/** One numbered step of a lab. */
export function Stage({ title, aside, children }: Props): ReactElement {
  const id = useId();
  return (
    <section className="stack lab-stage" aria-labelledby={id}>
      <header className="row spread">
        <h2 id={id}>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}
