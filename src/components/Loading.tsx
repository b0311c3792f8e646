import type { ReactElement } from 'react';

export function Loading({ hasFailed }: { hasFailed: boolean }): ReactElement {
  if (!hasFailed) {
    return (
      <p className="muted loading" role="status">
        Loading…
      </p>
    );
  }
  return (
    <p className="notice bad row" role="alert">
      This could not be loaded. Your work is saved: check the connection, then reload.
      <button type="button" className="button small" onClick={() => location.reload()}>
        Reload
      </button>
    </p>
  );
}
