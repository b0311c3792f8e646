import type { Random } from '../../random.ts';
import { planCall, select } from '../../selector/select.ts';
import type { Embed, PlannedCall, Selection, SelectionRequest } from '../../selector/types.ts';
import { type ApiRequest, forcesCall, textOf } from '../request.ts';
import { reachableTools } from '../tool-search.ts';
import { withValuesFromResults } from './arguments.ts';
import { type FinishedCall, stepsOf, type Task } from './task.ts';

/** What the mock means to call next, and the selection that led there. */
export interface Plan {
  calls: PlannedCall[];
  selection?: Selection;
}

export interface Chooser {
  embed?: Embed;
  /** When given, the mock samples an outcome in place of taking the likeliest. */
  random?: Random;
}

function sampledTool({ candidates }: Selection, roll: number): string | undefined {
  let cumulative = 0;
  return candidates.find(({ probability }) => {
    cumulative += probability;
    return roll < cumulative;
  })?.tool;
}

async function choose(question: SelectionRequest, { embed, random }: Chooser): Promise<Plan> {
  const selection = await select(question, embed);
  // The probabilities describe one choice, so a batch of parallel calls is not sampled.
  if (!random || selection.calls.length > 1) return { selection, calls: selection.calls };
  const name = sampledTool(selection, random());
  if (name === undefined) return { selection, calls: question.mode === 'any' ? selection.calls : [] };
  if (name === selection.calls[0]?.tool) return { selection, calls: selection.calls };
  const sampled = question.tools.filter((tool) => tool.name === name);
  return { selection, calls: sampled.map((tool) => planCall(tool, question.prompt)) };
}

/** Drops each planned call that a finished one accounts for, and uses that finished call up. */
function takeUnfinished(calls: PlannedCall[], finished: FinishedCall[]): PlannedCall[] {
  return calls.filter((call) => {
    const index = finished.findIndex(({ tool }) => tool === call.tool);
    if (index >= 0) finished.splice(index, 1);
    return index < 0;
  });
}

/** The first step of the task that still needs a call. */
async function nextStep(question: SelectionRequest, task: Task, chooser: Chooser): Promise<Plan> {
  const unclaimed = [...task.done];
  let first: Plan | undefined;
  for (const prompt of stepsOf(task.prompt)) {
    const plan = await choose({ ...question, prompt }, chooser);
    const calls = takeUnfinished(plan.calls, unclaimed);
    if (calls.length > 0) return { ...plan, calls };
    first ??= plan;
  }
  return task.done.length > 0 ? { calls: [] } : { ...first, calls: [] };
}

export async function planCalls(request: ApiRequest, task: Task, chooser: Chooser): Promise<Plan> {
  const choice = request.tool_choice;
  const forced = forcesCall(choice);
  const reachable = reachableTools(request);
  const named = choice.type === 'tool' ? reachable.filter(({ name }) => name === choice.name) : [];
  const tools = named.length > 0 ? named : reachable;
  // After a failure the mock reports it, unless it is made to call again.
  if (choice.type === 'none' || tools.length === 0 || (!forced && task.done.at(-1)?.failed))
    return { calls: [] };

  const question: SelectionRequest = {
    tools,
    system: textOf(request.system),
    prompt: task.prompt,
    mode: forced ? 'any' : 'auto',
    parallel: choice.type !== 'tool',
  };
  let plan = await nextStep(question, task, chooser);
  if (forced && plan.calls.length === 0) plan = await choose(question, chooser);

  const finished = [...task.earlier, ...task.done];
  const calls = plan.calls.slice(0, choice.disable_parallel_tool_use ? 1 : undefined).flatMap((call) => {
    const tool = tools.find(({ name }) => name === call.tool);
    return tool ? [withValuesFromResults(call, tool, finished)] : [];
  });
  return { ...plan, calls };
}
