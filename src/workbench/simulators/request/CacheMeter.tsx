import { type ReactElement, useMemo } from 'react';
import { counted } from '../../../../sandbox/counted.ts';
import { warmCacheUse } from '../../../../sandbox/run/cache-layers.ts';
import type { Workspace } from '../../../../sandbox/workspace.ts';
import { Bar } from '../../../components/Bar.tsx';

/** How much of the next conversation's first request would come from the prompt cache. */
export function CacheMeter({ workspace }: { workspace: Workspace }): ReactElement | null {
  const use = useMemo(() => warmCacheUse(workspace), [workspace]);
  if (!use) return null;
  const { read, layers, minimum } = use;
  const total = layers.tools + layers.system + layers.messages;
  return (
    <section className="stack tight small" aria-label="Prompt cache">
      <p role="status">
        <strong>Prompt cache.</strong> The next conversation reads {read.toLocaleString('en-GB')} of its first{' '}
        {counted(total, 'token')} from the cache.
      </p>
      <Bar share={read / total} />
      <p className="muted">
        Estimated: {layers.tools} for loaded tools, {layers.system} for the system prompt, {layers.messages}{' '}
        for messages and overhead.
        {read === 0 &&
          ` To be cached, a prefix needs a breakpoint and, on this model, at least ${counted(minimum, 'token')}.`}
      </p>
    </section>
  );
}
