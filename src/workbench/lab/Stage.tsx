import { type MouseEvent, type ReactElement, type ReactNode, useId } from 'react';

type StageName = 'repair' | 'check';

interface Props {
  /** Lets a `Jump` find it. */
  name?: StageName;
  title: string;
  /** Shown at the far end of the heading's line. */
  aside?: ReactNode;
  children: ReactNode;
}

/** One numbered step of a lab. */
export function Stage({ name, title, aside, children }: Props): ReactElement {
  const id = useId();
  return (
    <section className="stack lab-stage" aria-labelledby={id}>
      <header className="row spread" data-pagefind-ignore>
        <h2 id={id} data-stage={name} tabIndex={-1}>
          {title}
        </h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** A simulator can be several screens tall. Not a link, because an assignment lives in the address's fragment. */
export function Jump({ to, children }: { to: StageName; children: string }): ReactElement {
  function jump({ currentTarget }: MouseEvent): void {
    const heading = currentTarget.closest('.lab')?.querySelector<HTMLElement>(`[data-stage=${to}]`);
    heading?.scrollIntoView();
    heading?.focus();
  }
  return (
    <button type="button" className="button small quiet" onClick={jump}>
      {children}
    </button>
  );
}
