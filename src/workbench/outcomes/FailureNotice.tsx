import type { ReactElement } from 'react';
import type { Failure } from '../../../sandbox/run/failure.ts';
import { CodeText } from '../simulators/parts/CodeText.tsx';

export function FailureNotice({ failure }: { failure: Failure }): ReactElement {
  const { explanation, status, type, message } = failure;
  return (
    <div className="notice bad stack tight" role="status">
      <p>
        <CodeText text={explanation} />
      </p>
      <p className="mono small">
        {status && `${status} ${type ?? 'error'}: `}
        {message}
      </p>
    </div>
  );
}
