import { type ReactElement, useState } from 'react';
import type { Workspace } from '../../../sandbox/workspace.ts';
import { JobStatus } from '../engine/JobStatus.tsx';
import { useJob } from '../engine/use-job.ts';
import { useLiveAccess, useLiveRun } from '../live/use-live.ts';
import { LiveTraceButton } from './LiveTraceButton.tsx';
import { TraceView } from './TraceView.tsx';

interface Props {
  workspace: Workspace;
  promptIndex: number;
  onPrompt(index: number): void;
  liveModel?: string;
}

const NEIGHBOURS_LISTED = 100;

export default function TraceTab({ workspace, promptIndex, onPrompt, liveModel }: Props): ReactElement {
  const index = workspace.prompts[promptIndex] ? promptIndex : 0;
  const prompt = workspace.prompts[index];
  const [denied, setDenied] = useState<string[]>([]);
  const input = prompt && { workspace, prompt, denied };
  const mock = useJob('trace', input, { usesEncoder: true });
  const live = useLiveRun('trace');
  const hasKey = Boolean(useLiveAccess());
  if (!input)
    return <p className="muted">Add a prompt under Prompts, and its whole conversation appears here.</p>;

  const isLive = live.last?.workspace === workspace && live.last.output.prompt.text === prompt.text;
  const trace = isLive ? live.last?.output : mock.output;
  const deniable = new Set([
    ...(trace?.turns.flatMap(({ calls }) => calls.map(({ tool }) => tool)) ?? []),
    ...denied,
  ]);
  const listed = [...workspace.prompts.entries()].slice(
    Math.max(0, index - NEIGHBOURS_LISTED),
    index + NEIGHBOURS_LISTED,
  );

  return (
    <>
      <select
        aria-label="Prompt to trace"
        value={index}
        onChange={({ target }) => onPrompt(Number(target.value))}
      >
        {listed.map(([at, { text }]) => (
          <option key={at} value={at}>
            {text.slice(0, 200)}
          </option>
        ))}
      </select>
      <JobStatus job={mock} />
      {trace && <TraceView trace={trace} />}
      {deniable.size > 0 && !isLive && (
        <fieldset className="row small" aria-label="Tools that your code refuses to run">
          <span className="muted">Have your code deny</span>
          {[...deniable].map((tool) => (
            <label key={tool} className="check mono">
              <input
                type="checkbox"
                checked={denied.includes(tool)}
                onChange={({ target }) =>
                  setDenied(target.checked ? [...denied, tool] : denied.filter((name) => name !== tool))
                }
              />
              {tool}
            </label>
          ))}
        </fieldset>
      )}
      {hasKey && liveModel && <LiveTraceButton input={input} model={liveModel} run={live} />}
    </>
  );
}
