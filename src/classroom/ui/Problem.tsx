import type { ReactElement } from 'react';
import './classroom.css';

export function Problem({ text }: { text: string | undefined }): ReactElement | null {
  return text ? (
    <p className="notice bad class-lines" role="alert">
      {text}
    </p>
  ) : null;
}
