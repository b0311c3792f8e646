import { type ReactElement, useMemo } from 'react';
import { DEFAULT_MAX_TURNS } from '../../../sandbox/run/agent-loop.ts';
import { formatCost } from '../../../sandbox/run/cost.ts';
import type { JobInput } from '../engine/job.ts';
import { useJob } from '../engine/use-job.ts';
import type { LiveRun } from '../live/use-live.ts';

interface Props {
  input: JobInput<'trace'>;
  model: string;
  run: LiveRun<'trace'>;
}

export function LiveTraceButton({ input, model, run }: Props): ReactElement {
  const workspace = useMemo(
    () => ({ ...input.workspace, prompts: [input.prompt] }),
    [input.workspace, input.prompt],
  );
  const estimate = useJob('estimate', { workspace, model, repeats: DEFAULT_MAX_TURNS });
  const cost =
    estimate.output &&
    ` That many would cost ${formatCost(estimate.output.dollars)}, plus the results that they carry.`;
  return (
    <p className="row">
      <button
        type="button"
        className="button small"
        disabled={!run.isRunning && !estimate.isCurrent}
        onClick={run.isRunning ? run.stop : () => run.start(input, model)}
      >
        {run.isRunning ? 'Stop' : 'Trace it live'}
      </button>
      <span className="muted small">
        {run.error ??
          estimate.error ??
          `At most ${DEFAULT_MAX_TURNS} requests to ${model}, with your canned results.${cost ?? ''}`}
      </span>
    </p>
  );
}
