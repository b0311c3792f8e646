import { type ReactElement, useEffect, useRef, useSyncExternalStore } from 'react';

const neverChanges = () => (): void => undefined;

/** Takes the focus at every step that was not in the page's HTML, so that each is announced and starts at its top. */
export function StepHeading({ children: text }: { children: string }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const isInHtml = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );
  const shown = useRef(isInHtml ? text : undefined);
  useEffect(() => {
    if (shown.current === text) return;
    shown.current = text;
    heading.current?.focus({ preventScroll: true });
    // A sticky heading is always in view, so it is the step around it that has to be brought back.
    const step = heading.current?.closest('.stack');
    if (step && step.getBoundingClientRect().top < 0) step.scrollIntoView();
  }, [text]);

  return (
    <h2 ref={heading} className="step-heading" tabIndex={-1}>
      {text}
    </h2>
  );
}
