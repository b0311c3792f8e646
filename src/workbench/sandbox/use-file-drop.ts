import { useEffect, useEffectEvent } from 'react';

/** Takes files that are dropped anywhere on the page, which the browser would otherwise navigate to. */
export function useFileDrop(onFiles: (files: File[]) => void): void {
  const receive = useEffectEvent(onFiles);
  useEffect(() => {
    const listening = new AbortController();
    function intercept(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === 'drop') receive([...event.dataTransfer.files]);
    }
    for (const type of ['dragover', 'drop'] as const) {
      addEventListener(type, intercept, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
