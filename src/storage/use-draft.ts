import { useCallback, useEffect, useState } from 'react';
import { loadDraft, saveDraft } from './drafts.ts';

/** State that outlives the page. It is `initial` until loaded, and is written only when it is set. */
export function useDraft<T>(key: string, initial: T): [value: T, set: (value: T) => void, isLoaded: boolean] {
  const [state, setState] = useState<{ key: string; value: T | undefined }>();

  useEffect(() => {
    let isCurrent = true;
    void loadDraft(key).then((value) => {
      // An edit made while loading wins; `saveDraft` keeps the stored version beside it.
      if (isCurrent) setState((now) => (now?.key === key ? now : { key, value: value as T | undefined }));
    });
    return () => {
      isCurrent = false;
    };
  }, [key]);

  const set = useCallback(
    (value: T) => {
      setState({ key, value });
      void saveDraft(key, value);
    },
    [key],
  );

  return state?.key === key ? [state.value ?? initial, set, true] : [initial, set, false];
}
