import { type ApiMessage, blocksOf, textOf } from '../request.ts';

export interface FinishedCall {
  tool: string;
  input: Record<string, unknown>;
  result: string;
  failed: boolean;
}

/** What the user last asked for, and what has been done about it since. */
export interface Task {
  prompt: string;
  /** Text that came with results since then, which may ask for more. */
  addition: string;
  done: FinishedCall[];
  /** Results from before the prompt, which may hold values that it refers to. */
  earlier: FinishedCall[];
}

const hasResults = (message: ApiMessage): boolean =>
  message.content.some(({ type }) => type === 'tool_result');
const isPrompt = (message: ApiMessage): boolean => message.role === 'user' && !hasResults(message);

function finishedCalls(messages: ApiMessage[]): FinishedCall[] {
  const calls = new Map(blocksOf('tool_use', messages).map((call) => [call.id, call]));
  return blocksOf('tool_result', messages).flatMap(({ tool_use_id, content, is_error, status }) => {
    const call = calls.get(tool_use_id);
    const failed = is_error === true || status === 'failed';
    return call ? [{ tool: call.name, input: call.input, result: textOf(content), failed }] : [];
  });
}

export const MISSING_VALUE_OPENING = 'I need one more thing before I can go on.';

const asksForValue = (message: ApiMessage | undefined): boolean =>
  message?.role === 'assistant' && textOf(message.content).startsWith(MISSING_VALUE_OPENING);

export function currentTask(messages: ApiMessage[]): Task {
  // An answer to the mock's own question, or a second message in a row, adds to the prompt before it.
  const start = messages.findLastIndex((message, index) => {
    const previous = messages[index - 1];
    return isPrompt(message) && !asksForValue(previous) && !(previous && isPrompt(previous));
  });
  const current = messages.slice(Math.max(0, start));
  return {
    prompt: textOf(current.filter(isPrompt).flatMap(({ content }) => content)),
    addition: textOf(current.filter(hasResults).flatMap(({ content }) => content)),
    done: finishedCalls(current),
    earlier: finishedCalls(messages.slice(0, Math.max(0, start))),
  };
}

/** Every step is ranked against every tool on every turn, so a longer list is read as one request. */
const MAX_STEPS = 20;

/** Splits "do this, then that" into steps that run in separate turns. */
export function stepsOf(prompt: string): string[] {
  const steps = prompt
    .split(/(?:[,;.] (?:and )?| and )(?:then|after that|afterwards),? /i)
    .filter((step) => step.trim());
  return steps.length > MAX_STEPS ? [prompt] : steps;
}
