import { isObject, type JsonObject, omit, withoutUndefined } from '../json.ts';
import { isServerTool } from '../server-tools.ts';

/** One way of writing a tool down, and how it maps to the Messages API's way and back. */
export interface ToolShape {
  id: 'anthropic' | 'mcp' | 'openai-chat' | 'openai-responses';
  read: (entry: JsonObject) => JsonObject;
  /** `entry` is the tool as it was imported, so that fields with no counterpart survive. */
  write: (tool: JsonObject, entry: JsonObject) => JsonObject;
  /** Fields of the entry that `read` does not carry over. */
  leftOut: (entry: JsonObject) => string[];
}

const anthropic: ToolShape = {
  id: 'anthropic',
  // In YAML, a description that has been left blank is null.
  read: (entry) => (entry.description === null ? omit(entry, ['description']) : entry),
  write: (tool) => tool,
  leftOut: () => [],
};

/** `fields` maps the Messages API's field names to the other form's; `fixed` is what the form always adds. */
function renaming(id: ToolShape['id'], fields: Record<string, string>, fixed: JsonObject = {}): ToolShape {
  const pairs = Object.entries(fields);
  return {
    id,
    read: (entry) =>
      withoutUndefined(Object.fromEntries(pairs.map(([ours, theirs]) => [ours, entry[theirs] ?? undefined]))),
    write: (tool, entry) => {
      const kept = (field: string): null | undefined => (entry[field] === null ? null : undefined);
      const edited = Object.fromEntries(pairs.map(([ours, theirs]) => [theirs, tool[ours] ?? kept(theirs)]));
      return withoutUndefined({ ...fixed, ...entry, ...edited });
    },
    leftOut: (entry) => Object.keys(omit(entry, [...Object.values(fields), ...Object.keys(fixed)])),
  };
}

const NO_PARAMETERS = { type: 'object', properties: {} };

/** OpenAI lets a function without parameters omit its schema; the Messages API does not. */
function withOptionalSchema(shape: ToolShape): ToolShape {
  return {
    ...shape,
    read: (entry) => shape.read({ ...entry, parameters: entry.parameters ?? structuredClone(NO_PARAMETERS) }),
    write: (tool, entry) => {
      const untouched =
        !entry.parameters && JSON.stringify(tool.input_schema) === JSON.stringify(NO_PARAMETERS);
      return shape.write(untouched ? omit(tool, ['input_schema']) : tool, entry);
    },
  };
}

const FUNCTION_FIELDS = {
  name: 'name',
  description: 'description',
  input_schema: 'parameters',
  strict: 'strict',
};
const mcp = renaming('mcp', { name: 'name', description: 'description', input_schema: 'inputSchema' });

export const bareFunction = withOptionalSchema(renaming('openai-chat', FUNCTION_FIELDS));
const openAiResponses = withOptionalSchema(
  renaming('openai-responses', FUNCTION_FIELDS, { type: 'function' }),
);

const functionOf = (entry: JsonObject): JsonObject => (isObject(entry.function) ? entry.function : {});
const openAiChat: ToolShape = {
  id: 'openai-chat',
  read: (entry) => bareFunction.read(functionOf(entry)),
  write: (tool, entry) => ({
    type: 'function',
    ...entry,
    function: bareFunction.write(tool, functionOf(entry)),
  }),
  leftOut: (entry) => [
    ...Object.keys(omit(entry, ['type', 'function'])),
    ...bareFunction.leftOut(functionOf(entry)),
  ],
};

/** The shape that an entry's own fields prove, if any. */
export function provenShape(entry: JsonObject): ToolShape | undefined {
  if ('input_schema' in entry || isServerTool(entry)) return anthropic;
  if ('inputSchema' in entry) return mcp;
  if (isObject(entry.function)) return openAiChat;
  if (entry.type === 'function') return openAiResponses;
  return 'parameters' in entry ? bareFunction : undefined;
}

/** The shape of a list as a whole: that of the first entry which proves one. */
export const listShape = (entries: unknown[]): ToolShape =>
  entries
    .filter(isObject)
    .filter((entry) => !isServerTool(entry))
    .map(provenShape)
    .find(Boolean) ?? anthropic;
