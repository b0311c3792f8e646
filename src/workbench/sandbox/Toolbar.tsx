import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { isInTextField, type OpenDocument } from '../document/use-document.ts';
import { IconButton } from '../parts/IconButton.tsx';

const dialogLabels = { open: 'Open', import: 'Import', export: 'Export', share: 'Share' };

export type DialogName = keyof typeof dialogLabels;

interface Props {
  open: OpenDocument;
  onDialog(name: DialogName): void;
}

export function Toolbar({ open, onDialog }: Props): ReactElement {
  const { past, future } = open.history;

  const undoByKey = useEffectEvent((event: KeyboardEvent) => {
    // A text field has an undo of its own.
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z' || isInTextField()) return;
    event.preventDefault();
    (event.shiftKey ? open.redo : open.undo)();
  });
  useEffect(() => {
    addEventListener('keydown', undoByKey);
    return () => removeEventListener('keydown', undoByKey);
  }, []);

  return (
    <div className="toolbar">
      <div className="toolbar-title">
        <input
          aria-label="Name of the workspace"
          value={open.document.name}
          onChange={({ target }) => open.edit({ name: target.value })}
        />
        <p className="muted small">
          {open.note ?? 'Your edits are saved in this browser as you type.'}{' '}
          <button type="button" className="link-button" onClick={() => onDialog('open')}>
            More examples
          </button>
        </p>
      </div>
      <div className="toolbar-actions">
        <IconButton icon="undo" label="Undo" disabled={past.length === 0} onClick={open.undo} />
        <IconButton icon="redo" label="Redo" disabled={future.length === 0} onClick={open.redo} />
        {Object.entries(dialogLabels).map(([name, label]) => (
          <button
            key={name}
            type="button"
            className="button small"
            aria-haspopup="dialog"
            onClick={() => onDialog(name as DialogName)}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
