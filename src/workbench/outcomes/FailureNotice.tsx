import type { ReactElement } from 'react';
import type { Failure } from '../../../sandbox/run/failure.ts';

export function FailureNotice({ failure }: { failure: Failure }): ReactElement {
  const { explanation, status, type, message } = failure;
  return (
    <div className="notice bad stack tight" role="status">
      <p>
        {explanation.split('`').map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}
      </p>
      <p className="mono small">
        {status && `${status} ${type ?? 'error'}: `}
        {message}
      </p>
    </div>
  );
}
