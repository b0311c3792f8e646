import { type ReactElement, useEffect, useState } from 'react';
import type { Draft } from './database.ts';
import { deleteDraft, otherVersions, saveDraft } from './drafts.ts';

interface Props<T> {
  draftKey: string;
  current: T;
  onSwitch(value: T): void;
}

/** Offers the versions of a draft that another tab or a backup held. Switching keeps the current one too. */
export function OtherVersions<T>({ draftKey, current, onSwitch }: Props<T>): ReactElement[] {
  const [versions, setVersions] = useState<Draft[]>([]);
  const refresh = (): Promise<void> => otherVersions(draftKey).then(setVersions);

  // biome-ignore lint/correctness/useExhaustiveDependencies: any save can set a version aside
  useEffect(() => {
    const timer = setTimeout(refresh, 300);
    return () => clearTimeout(timer);
  }, [draftKey, current]);

  async function switchTo({ key, value }: Draft): Promise<void> {
    await deleteDraft(key);
    await saveDraft(key, current);
    onSwitch(value as T);
  }

  return versions.map((version) => (
    <p key={version.key} className="notice warn row" role="status">
      Another version of this work was saved on {new Date(version.at).toLocaleString('en-GB')}.
      <button type="button" className="button small" onClick={() => switchTo(version)}>
        Switch to it
      </button>
      <button
        type="button"
        className="button small quiet"
        onClick={() => deleteDraft(version.key).then(refresh)}
      >
        Discard it
      </button>
    </p>
  ));
}
