import type { ReactElement } from 'react';
import { IconButton } from './IconButton.tsx';

export function RemoveButton({ what, onClick }: { what: string; onClick(): void }): ReactElement {
  return <IconButton icon="cross" label={`Remove ${what}`} onClick={onClick} />;
}
