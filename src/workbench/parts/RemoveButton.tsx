import type { ReactElement } from 'react';
import { Icon } from './Icon.tsx';

export function RemoveButton({ what, onClick }: { what: string; onClick(): void }): ReactElement {
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={`Remove ${what}`}
      title="Remove"
      onClick={onClick}
    >
      <Icon name="cross" />
    </button>
  );
}
