import type { ReactElement } from 'react';

/** Sets backticked spans as code. Unlike Markdown, it leaves the learner's own words as they were typed. */
export function CodeText({ text }: { text: string }): ReactElement {
  return (
    <>{text.split('`').map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>
  );
}
