import { runAgentLoop, type Trace } from '../../../../sandbox/run/agent-loop.ts';
import { createClient, type RunClient } from '../../../../sandbox/run/client.ts';
import { estimateRun, type RunEstimate } from '../../../../sandbox/run/cost.ts';
import { defaultModel, listModels } from '../../../../sandbox/run/live-models.ts';
import { runSuite, suiteCases } from '../../../../sandbox/run/suite.ts';
import { withTopCandidates } from '../../../../sandbox/run/top-candidates.ts';
import { indexTools } from '../../../../sandbox/selector/catalogue.ts';
import type { ToolDefinition } from '../../../../sandbox/tools/definition.ts';
import type { PromptCase, Workspace } from '../../../../sandbox/workspace.ts';
import { type Report, reportOf } from '../../outcomes/report.ts';
import type { JobContext } from '../job.ts';

export interface LiveAccess {
  apiKey: string;
  baseURL: string;
}

interface RunInput {
  workspace: Workspace;
  /** Without it, the mock answers. */
  live?: LiveAccess;
}

const TOOLS_KEPT_IN_TRACE = 40;

/** Encoding a large catalogue for the first time is the slowest step, so it has progress of its own. */
export async function index(tools: ToolDefinition[], { embed, signal, report }: JobContext): Promise<void> {
  if (!embed) return;
  await indexTools(tools, embed, {
    signal,
    onProgress: (done, total) => report({ label: 'Reading tools', done, total }),
  });
}

async function clientFor({ workspace, live }: RunInput, context: JobContext): Promise<RunClient> {
  if (live) return createClient({ mode: 'live', ...live });
  await index(workspace.tools, context);
  return createClient({ mode: 'mock', embed: context.embed });
}

/** Sends every prompt. When cancelled, it returns what it has. */
export async function suite(input: RunInput & { repeats?: number }, context: JobContext): Promise<Report> {
  const { workspace, repeats } = input;
  const run = await runSuite(workspace, await clientFor(input, context), {
    repeats,
    signal: context.signal,
    onProgress: ({ done, total }) => context.report({ label: 'Requests', done, total }),
  });
  return reportOf(run, workspace.tools);
}

function abridged(tools: ToolDefinition[] | undefined): ToolDefinition[] | undefined {
  if (!tools || tools.length <= TOOLS_KEPT_IN_TRACE) return tools;
  const name = `(${tools.length - TOOLS_KEPT_IN_TRACE} more tools were sent, and are left out of this view)`;
  return [...tools.slice(0, TOOLS_KEPT_IN_TRACE), { name }];
}

/** Runs one prompt to its end. `denied` names tools that the caller's own code refuses to run. */
export async function trace(
  input: RunInput & { prompt: PromptCase; denied?: string[] },
  context: JobContext,
): Promise<Trace> {
  const { workspace, prompt, denied } = input;
  const full = await runAgentLoop(workspace, prompt, await clientFor(input, context), {
    denied,
    signal: context.signal,
  });
  const turns = full.turns.map((turn) => ({
    ...turn,
    request: { ...turn.request, tools: abridged(turn.request.tools) },
    selection: turn.selection && withTopCandidates(turn.selection, TOOLS_KEPT_IN_TRACE, []),
  }));
  return { ...full, turns };
}

export async function liveModels(
  access: LiveAccess,
): Promise<Awaited<ReturnType<typeof listModels>> & { cheapest?: string }> {
  const listed = await listModels(createClient({ mode: 'live', ...access }));
  return { ...listed, cheapest: defaultModel(listed.models) };
}

export const estimate = ({
  workspace,
  model,
  repeats,
}: {
  workspace: Workspace;
  model: string;
  repeats: number;
}): RunEstimate => estimateRun(suiteCases({ ...workspace, model }), repeats);
