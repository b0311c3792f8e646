import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { formatCost } from '../../../sandbox/run/cost.ts';
import { type Workspace, workspaceSchema } from '../../../sandbox/workspace.ts';
import { JobStatus } from '../engine/JobStatus.tsx';
import { ProgressLine } from '../engine/ProgressLine.tsx';
import { useJob } from '../engine/use-job.ts';
import { FailureNotice } from '../outcomes/FailureNotice.tsx';
import { LiveKeyForm } from './LiveKeyForm.tsx';
import { LiveResults } from './LiveResults.tsx';
import { type LiveRun, useLiveAccess } from './use-live.ts';

interface Props {
  workspace: Workspace;
  run: LiveRun<'suite'>;
  /** Kept apart from the workspace's model, so that no link can choose what a run costs. */
  model?: string;
  onModel(model: string): void;
}

const REPEATS = [1, 3, 5, 10];
const defaults = workspaceSchema.parse({});

function RunForm({ workspace, run, model, onModel }: Props): ReactElement {
  const listing = useJob('liveModels', useLiveAccess());
  const { models = [], cheapest, failure } = listing.output ?? {};
  const isListed = models.some(({ id }) => id === model);
  const [repeats, setRepeats] = useState(1);
  const estimate = useJob('estimate', model && isListed ? { workspace, model, repeats } : undefined);

  useEffect(() => {
    if (cheapest && !isListed) onModel(cheapest);
  }, [cheapest, isListed, onModel]);

  if (!listing.output) return <JobStatus job={listing} />;
  if (failure || !model || !isListed) {
    return (
      <>
        {failure ? (
          <FailureNotice failure={failure} />
        ) : (
          <p className="muted small">The API lists no model for this key.</p>
        )}
        <p>
          <button type="button" className="button small" onClick={listing.retry}>
            Try this key again
          </button>
        </p>
      </>
    );
  }

  const { requests = 0, usage, dollars } = estimate.output ?? {};
  return (
    <>
      <div className="row">
        <label className="field">
          <span>Live model</span>
          <select value={model} onChange={({ target }) => onModel(target.value)}>
            {models.map(({ id, name, forcing }) => (
              <option key={id} value={id}>
                {name}
                {forcing === false && ' (refuses forcing)'}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          <span>Runs of each prompt</span>
          <select value={repeats} onChange={({ target }) => setRepeats(Number(target.value))}>
            {REPEATS.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
      </div>
      {estimate.error && <JobStatus job={estimate} />}
      {!run.isRunning && usage && (
        <p className="row">
          <button
            type="button"
            className="button primary"
            disabled={!estimate.isCurrent || requests === 0}
            onClick={() => run.start({ workspace, repeats }, model)}
          >
            Send {counted(requests, 'request')}
          </button>
          <span className="muted small">
            An estimated {counted(usage.input, 'input token')}, costing {formatCost(dollars)}.
          </span>
        </p>
      )}
    </>
  );
}

export default function LiveView(props: Props): ReactElement {
  const { workspace, run } = props;
  const { last } = run;
  const access = useLiveAccess();
  // The mock chooses alike for every model, so it gets the default one, which refuses the least.
  const asRun = useMemo(
    () => last && { ...last.workspace, model: defaults.model, thinking: defaults.thinking },
    [last],
  );
  const mock = useJob('suite', asRun && { workspace: asRun }, { usesEncoder: true });
  return (
    <>
      {!access && (
        <p>
          Send the same prompts to Claude with your own key, and see where it disagrees with the mock. You see
          the cost before anything is sent.
        </p>
      )}
      <LiveKeyForm />
      {access && <RunForm {...props} />}
      {run.isRunning && <ProgressLine progress={run.progress} onStop={run.stop} />}
      {run.error && (
        <p className="notice bad" role="alert">
          {run.error}
        </p>
      )}
      {last && (
        <>
          <hr />
          {last.workspace !== workspace && (
            <p className="notice warn">You have edited the workspace since this run.</p>
          )}
          <LiveResults
            live={last.output}
            model={last.model}
            mock={mock.isCurrent ? mock.output : undefined}
          />
        </>
      )}
    </>
  );
}
