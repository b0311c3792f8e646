import { type ReactElement, useEffect, useState } from 'react';
import type { Draft } from './database.ts';
import { deleteDraft, otherVersions, switchVersion } from './drafts.ts';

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

  const switchTo = (version: Draft): Promise<void> =>
    switchVersion(draftKey, current, version, (value) => onSwitch(value as T)).then(refresh);

  function discard({ key }: Draft): void {
    if (confirm('Discard the other version for good? The one on this page stays.'))
      void deleteDraft(key).then(refresh);
  }

  return versions.map((version) => (
    <p key={version.key} className="notice warn row" role="status">
      Another version of this work was saved on {new Date(version.at).toLocaleString('en-GB')}.
      <button type="button" className="button small" onClick={() => switchTo(version)}>
        Switch to it
      </button>
      <button type="button" className="button small quiet" onClick={() => discard(version)}>
        Discard it
      </button>
    </p>
  ));
}
