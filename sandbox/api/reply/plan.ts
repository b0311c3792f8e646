import type { Random } from '../../random.ts';
import { planCall, select } from '../../selector/select.ts';
import type { Embed, PlannedCall, Selection, SelectionRequest } from '../../selector/types.ts';
import { type ApiRequest, forcesCall, textOf } from '../request.ts';
import { reachableTools } from '../tool-search.ts';
import { dependsOnEarlier, withValuesFromResults } from './arguments.ts';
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

/** One plan for the whole prompt, unless it has steps ("this, then that") which that plan would miss. */
async function planSteps(question: SelectionRequest, chooser: Chooser): Promise<Plan[]> {
  const whole = await choose(question, chooser);
  const prompts = stepsOf(question.prompt);
  if (prompts.length < 2 || (whole.calls.length > 1 && !dependsOnEarlier(whole.calls))) return [whole];
  const steps: Plan[] = [];
  for (const prompt of prompts) steps.push(await choose({ ...question, prompt, mode: 'auto' }, chooser));
  const calling = steps.filter(({ calls }) => calls.length > 0);
  return calling.length > 1 ? calling : [whole];
}

/** The first step that still needs a call. */
function nextStep(steps: Plan[], done: FinishedCall[]): Plan | undefined {
  const unclaimed = [...done];
  return steps
    .map((step) => ({ ...step, calls: takeUnfinished(step.calls, unclaimed) }))
    .find(({ calls }) => calls.length > 0);
}

export async function planCalls(request: ApiRequest, task: Task, chooser: Chooser): Promise<Plan> {
  const choice = request.tool_choice;
  const forced = forcesCall(choice);
  const tools =
    choice.type === 'tool'
      ? request.tools.filter(({ name }) => name === choice.name)
      : reachableTools(request);
  // After a failure the mock reports it, unless it is made to call again.
  if (choice.type === 'none' || tools.length === 0 || (!forced && task.done.at(-1)?.failed))
    return { calls: [] };

  const question: SelectionRequest = {
    tools,
    system: textOf(request.system),
    prompt: task.prompt,
    mode: forced ? 'any' : 'auto',
    parallel: choice.type !== 'tool',
    called: task.done.map(({ tool }) => tool),
  };
  const steps = await planSteps(question, chooser);
  if (task.addition) steps.push(await choose({ ...question, prompt: task.addition }, chooser));
  // With nothing left to do, a forced model repeats a call. On a first turn, the plan explains the lack of one.
  const fallback = forced || task.done.length === 0 ? steps.at(-1) : undefined;
  const plan = nextStep(steps, task.done) ?? fallback ?? { calls: [] };

  const finished = [...task.earlier, ...task.done];
  const calls = plan.calls.slice(0, choice.disable_parallel_tool_use ? 1 : undefined).flatMap((call) => {
    const tool = tools.find(({ name }) => name === call.tool);
    return tool ? [withValuesFromResults(call, tool, finished)] : [];
  });
  return { ...plan, calls };
}
