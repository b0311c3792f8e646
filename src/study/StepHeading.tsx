import { type ReactElement, useEffect, useRef } from 'react';

/** Takes the focus whenever its text changes, so that each step is announced and starts at the top. */
export function StepHeading({ children: text }: { children: string }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(text);
  useEffect(() => {
    if (shown.current !== text) heading.current?.focus();
    shown.current = text;
  }, [text]);

  return (
    <h2 ref={heading} className="step-heading" tabIndex={-1}>
      {text}
    </h2>
  );
}
