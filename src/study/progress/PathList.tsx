import type { ReactElement } from 'react';
import type { PathStep } from './path.ts';

export function PathList({ steps }: { steps: PathStep[] }): ReactElement {
  return (
    <ol className="flow">
      {steps.map(({ kind, title, href, task, minutes, isDone }) => (
        <li key={href}>
          <a href={href}>{title}</a>{' '}
          <span className="muted small">
            {[task, kind, `${minutes}\u00a0min`].filter(Boolean).join(' · ')}
          </span>{' '}
          {isDone && <span className="badge good">✓ Done</span>}
        </li>
      ))}
    </ol>
  );
}
