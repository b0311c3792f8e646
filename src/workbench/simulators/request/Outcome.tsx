import { type ReactElement, useDeferredValue, useMemo, useState } from 'react';
import { firstError } from '../../../../sandbox/run/first-error.ts';
import type { Workspace } from '../../../../sandbox/workspace.ts';
import { EncoderStatus } from '../../engine/EncoderStatus.tsx';
import { JobStatus } from '../../engine/JobStatus.tsx';
import { useJob } from '../../engine/use-job.ts';
import TraceTab from '../../trace/TraceTab.tsx';
import { TraceView } from '../../trace/TraceView.tsx';
import { CacheMeter } from './CacheMeter.tsx';

const noPrompt = { text: '' };

/** With no prompt to add, the history is sent as it stands. */
function HistoryTrace({ workspace }: { workspace: Workspace }): ReactElement {
  const job = useJob('trace', { workspace, prompt: noPrompt }, { usesEncoder: true });
  return (
    <>
      <JobStatus job={job} />
      {job.output && <TraceView trace={job.output} />}
    </>
  );
}

/** The API's verdict at once, then the conversation that the mock makes of the request. */
export function Outcome({
  workspace: latest,
  showsCache,
}: {
  workspace: Workspace;
  showsCache: boolean;
}): ReactElement {
  const workspace = useDeferredValue(latest);
  const [promptIndex, setPromptIndex] = useState(0);
  const error = useMemo(() => firstError(workspace), [workspace]);
  return (
    <>
      <div className={`notice stack tight ${error ? 'bad' : 'accent'}`} role="status">
        <strong>
          {error
            ? `${error.status}: the API refuses request ${error.turn}`
            : '200: the API accepts these requests'}
        </strong>
        {error ? (
          <p className="mono small">{error.message}</p>
        ) : (
          <p className="small">The conversation below shows whether they do the job.</p>
        )}
      </div>
      {!error && showsCache && <CacheMeter workspace={workspace} />}
      {error?.turn === 1 ? (
        <p className="muted small">No model has read this request. The API reports one fault at a time.</p>
      ) : workspace.prompts.length > 0 ? (
        <TraceTab workspace={workspace} promptIndex={promptIndex} onPrompt={setPromptIndex} />
      ) : (
        <HistoryTrace workspace={workspace} />
      )}
      <EncoderStatus />
    </>
  );
}
