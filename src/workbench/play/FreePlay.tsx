import { type ReactElement, startTransition, useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';
import { OtherVersions } from '../../storage/OtherVersions.tsx';
import { useDraft } from '../../storage/use-draft.ts';
import { fromStored, toStored } from '../document/formats.ts';
import {
  fetchStarter,
  type Starter,
  type StarterCard,
  starterHref,
  starterNamedIn,
} from '../document/starters.ts';
import { CrashGuard } from '../parts/CrashGuard.tsx';
import { panelOf } from '../simulators/panels.ts';

interface Props {
  first: Starter;
  /** The presets of this simulator. */
  presets: StarterCard[];
}

function workspaceIn(draft: unknown): { workspace?: Workspace; problem?: string } {
  try {
    return draft === undefined ? {} : fromStored(draft);
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

function Play({ starter }: { starter: Starter }): ReactElement {
  const draftKey = `play/${starter.kind}/${starter.id}`;
  const [draft, setDraft, isLoaded] = useDraft<unknown>(draftKey, undefined);
  // The workspace as it was edited, so that typing does not wait for the draft to be read back.
  const [edited, setEdited] = useState<{ draft: unknown; workspace: Workspace }>();
  const [beforeReset, setBeforeReset] = useState<Workspace>();
  const saved = useMemo(
    () => (edited && edited.draft === draft ? edited : workspaceIn(draft)),
    [draft, edited],
  );
  const workspace = saved.workspace ?? starter.workspace;
  const Panel = panelOf(starter.simulator);

  function change(changed: Workspace, replaced?: Workspace): void {
    const stored = toStored({ name: starter.title, workspace: changed });
    setEdited({ draft: stored, workspace: changed });
    setDraft(stored);
    setBeforeReset(replaced);
  }

  return (
    <>
      <div className="row spread" data-ready={isLoaded}>
        <p className="muted small">
          {starter.summary} {draft !== undefined && 'Your changes are saved in this browser.'}
        </p>
        <button
          type="button"
          className="button small"
          disabled={workspace === starter.workspace && !beforeReset}
          onClick={() => (beforeReset ? change(beforeReset) : change(starter.workspace, workspace))}
        >
          {beforeReset ? 'Undo the reset' : 'Reset the example'}
        </button>
      </div>
      {'problem' in saved && <p className="notice warn keep-lines">{saved.problem}</p>}
      <OtherVersions draftKey={draftKey} current={draft} onSwitch={setDraft} />
      <CrashGuard>
        {Panel && <Panel workspace={workspace} onChange={(changed) => change(changed)} />}
      </CrashGuard>
    </>
  );
}

/** One simulator with nothing to pass: an example, autosave and reset. */
export function FreePlay({ first, presets }: Props): ReactElement {
  const [starter, setStarter] = useState(first);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    const name = starterNamedIn(location.search);
    if (!name) return;
    fetchStarter(name).then(
      (named) =>
        named.simulator === first.simulator
          ? startTransition(() => setStarter(named))
          : location.replace(starterHref(named)),
      (error) => setProblem(messageOf(error)),
    );
  }, [first]);

  return (
    <div className="stack">
      {presets.length > 1 && (
        <nav className="row small" aria-label="Examples">
          <span className="muted">Examples</span>
          {presets.map((preset) =>
            preset.id === starter.id ? (
              <strong key={preset.id}>{preset.title}</strong>
            ) : (
              <a key={preset.id} href={starterHref(preset)}>
                {preset.title}
              </a>
            ),
          )}
        </nav>
      )}
      {problem && (
        <p className="notice warn" role="alert">
          {problem}
        </p>
      )}
      <Play key={`${starter.kind}/${starter.id}`} starter={starter} />
    </div>
  );
}
