import { useCallback, useRef, useState } from 'react';
import { saveDraft } from '../../storage/drafts.ts';

export type Update<T> = (change: (now: T) => T) => void;

/** State that is saved on every change, or only held when there is no key. Changes in one tick build on each other. */
export function useKept<T>(draftKey: string | undefined, initial: T): [T, Update<T>] {
  const [value, setValue] = useState(initial);
  const latest = useRef(initial);
  const update = useCallback<Update<T>>(
    (change) => {
      latest.current = change(latest.current);
      setValue(latest.current);
      if (draftKey) void saveDraft(draftKey, latest.current);
    },
    [draftKey],
  );
  return [value, update];
}
