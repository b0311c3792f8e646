import { type ReactElement, useEffect, useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import { workspaceSchema } from '../../../sandbox/workspace.ts';
import { deleteSaved, listSaved, loadSaved, type SavedEntry } from '../document/library.ts';
import { type Opening, openingOf } from '../document/opening.ts';
import { fetchStarter, type StarterCard } from '../document/starters.ts';
import type { OpenDocument } from '../document/use-document.ts';
import { Dialog } from '../parts/Dialog.tsx';

interface Props {
  open: OpenDocument;
  presets: StarterCard[];
  onClose(): void;
}

const blank = (): Opening => ({ document: { name: 'Untitled', workspace: workspaceSchema.parse({}) } });

const when = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export default function OpenDialog({ open, presets, onClose }: Props): ReactElement {
  const [saved, setSaved] = useState<SavedEntry[]>([]);
  const [doomedId, setDoomedId] = useState<string>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => void listSaved().then(setSaved), []);

  async function show(opening: Opening | Promise<Opening>, keep = false): Promise<void> {
    try {
      open.open(await opening, { keep });
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  async function remove(id: string): Promise<void> {
    await deleteSaved(id);
    // What is on screen stays there, as a copy that an edit would save again.
    if (id === open.id) open.open({ document: open.document });
    setSaved(await listSaved());
  }

  return (
    <Dialog title="Open" onClose={onClose}>
      {problem && (
        <p className="notice bad keep-lines" role="alert">
          {problem}
        </p>
      )}
      <div className="row spread">
        <h3>Your workspaces</h3>
        <span className="row">
          <button
            type="button"
            className="button small"
            onClick={() =>
              show({ document: { ...open.document, name: `${open.document.name} (copy)` } }, true)
            }
          >
            Duplicate this one
          </button>
          <button type="button" className="button small" onClick={() => show(blank())}>
            New, empty
          </button>
        </span>
      </div>
      {saved.length === 0 && (
        <p className="muted small">Edit an example and it is saved here, in this browser only.</p>
      )}
      <ul className="plain ruled" aria-label="Your workspaces">
        {saved.map(({ id, name, at }) => (
          <li key={id} className="saved-workspace">
            <button
              type="button"
              className="link-button"
              onClick={() => show(loadSaved(id).then((document) => ({ id, document })))}
            >
              {name}
            </button>
            <span className="muted small">{id === open.id ? 'Open now' : when(at)}</span>
            <button
              type="button"
              className="button small quiet"
              onClick={() => (doomedId === id ? remove(id) : setDoomedId(id))}
            >
              {doomedId === id ? 'Delete for good' : 'Delete'}
              <span className="visually-hidden"> {name}</span>
            </button>
          </li>
        ))}
      </ul>
      <h3>Examples</h3>
      <ul className="plain columns gallery" aria-label="Examples">
        {presets.map((preset) => (
          <li key={preset.id}>
            <button type="button" onClick={() => show(fetchStarter(preset).then(openingOf))}>
              <strong>{preset.title}</strong> <span className="muted">{preset.summary}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
