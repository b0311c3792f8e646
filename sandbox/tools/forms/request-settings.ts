import type { ToolChoice, Workspace } from '../../workspace.ts';
import { isObject, type JsonObject, omit, withoutUndefined } from '../json.ts';
import { listOf, quote } from '../wording.ts';

export type ImportedSettings = Partial<
  Pick<Workspace, 'system' | 'messages' | 'prompts' | 'model' | 'toolChoices' | 'thinking'>
>;

const CHOICE_TYPES = new Map<unknown, ToolChoice['type']>([
  ['auto', 'auto'],
  ['none', 'none'],
  ['any', 'any'],
  ['required', 'any'],
  ['tool', 'tool'],
  ['function', 'tool'],
]);
const THINKING_TYPES = new Map<unknown, Workspace['thinking']>([
  ['enabled', 'manual'],
  ['adaptive', 'adaptive'],
  ['disabled', 'disabled'],
]);

const isTextBlock = (block: unknown): block is { text: string } =>
  isObject(block) && typeof block.text === 'string';
const isInstruction = ({ role }: JsonObject): boolean => role === 'system' || role === 'developer';

/** The text of a string or of a list of text blocks; undefined when it holds anything else. */
function textOf(content: unknown): string | undefined {
  if (typeof content === 'string') return content;
  return Array.isArray(content) && content.every(isTextBlock)
    ? content.map(({ text }) => text).join('\n\n')
    : undefined;
}

function toolChoiceOf({
  tool_choice: given,
  parallel_tool_calls: parallel,
}: JsonObject): ToolChoice | undefined {
  const choice: JsonObject = isObject(given)
    ? given
    : { type: given ?? (parallel === false ? 'auto' : undefined) };
  const type = CHOICE_TYPES.get(choice.type);
  const name = isObject(choice.function) ? choice.function.name : choice.name;
  const serial = choice.disable_parallel_tool_use === true || parallel === false;
  return (
    type && {
      type,
      ...(typeof name === 'string' && { name }),
      ...(serial && { disable_parallel_tool_use: true }),
    }
  );
}

function turnsOf({ messages, input }: JsonObject): JsonObject[] | undefined {
  const turns = messages ?? (typeof input === 'string' ? [{ role: 'user', content: input }] : input);
  return Array.isArray(turns) && turns.every(isObject) ? turns : undefined;
}

/** A final user message of plain text becomes the prompt, and what precedes it the conversation. */
function conversationOf(turns: JsonObject[]): ImportedSettings {
  const last = turns.at(-1);
  const text = last?.role === 'user' ? textOf(last.content) : undefined;
  return text === undefined ? { messages: turns } : { messages: turns.slice(0, -1), prompts: [{ text }] };
}

/** What the fields beside a list of tools bring to a workspace, and a note on the rest. */
export function requestSettings(request: JsonObject): { settings: ImportedSettings; notes: string[] } {
  const turns = turnsOf(request);
  const firstTurn =
    turns?.findIndex((turn) => !isInstruction(turn) || textOf(turn.content) === undefined) ?? 0;
  const leading = firstTurn === -1 ? (turns ?? []) : (turns?.slice(0, firstTurn) ?? []);
  const system = [request.system, request.instructions, ...leading.map((turn) => turn.content)].flatMap(
    (content) => textOf(content) ?? [],
  );
  const toolChoice = toolChoiceOf(request);
  const thinking = isObject(request.thinking) ? THINKING_TYPES.get(request.thinking.type) : undefined;
  const model =
    typeof request.model === 'string' && request.model.includes('claude') ? request.model : undefined;

  const read = withoutUndefined({
    system: textOf(request.system),
    instructions: textOf(request.instructions),
    [request.messages ? 'messages' : 'input']: turns,
    tool_choice: toolChoice,
    parallel_tool_calls: toolChoice,
    thinking,
    model,
  });
  const leftOut = Object.keys(omit(request, [...Object.keys(read), 'nextCursor', 'resultType']));
  const notes = [
    request.nextCursor
      ? 'This is one page of a longer list: it has a "nextCursor". "toolwright import" reads every page.'
      : '',
    leftOut.length > 0 ? `These fields beside the tools were set aside: ${listOf(leftOut.map(quote))}.` : '',
    turns?.some((turn) => turn.role === 'tool' || 'tool_calls' in turn || 'call_id' in turn)
      ? "The conversation's tool calls are in OpenAI's form. Rewrite them as tool_use and tool_result blocks."
      : '',
  ];
  const settings: ImportedSettings = {
    ...(system.length > 0 && { system: system.join('\n\n') }),
    ...(turns && conversationOf(turns.slice(leading.length))),
    ...(model && { model }),
    ...(toolChoice && { toolChoices: [toolChoice] }),
    ...(thinking && { thinking }),
  };
  return { settings, notes: notes.filter(Boolean) };
}
