import { InputError } from '../input-error.ts';
import { limits } from '../limits.ts';
import type { ToolDefinition } from './definition.ts';
import { containerOf } from './forms/container.ts';
import { type ImportedSettings, requestSettings } from './forms/request-settings.ts';
import { bareFunction, listShape, provenShape, type ToolShape } from './forms/tool-shapes.ts';
import { isObject, type JsonObject, kindOf } from './json.ts';
import { parseText } from './parse-text.ts';
import { isServerTool } from './server-tools.ts';
import { listOf, quote } from './wording.ts';

export interface ImportedTools {
  /** In the Messages API's form, whichever form they came in. They may still be ones that it would refuse. */
  tools: ToolDefinition[];
  form: ToolShape['id'];
  /** What a whole request brings besides its tools. */
  settings: ImportedSettings;
  /** Everything in the input that is not in `tools` or `settings`. */
  notes: string[];
}

export interface ReadEntry {
  entry: JsonObject;
  shape: ToolShape;
  /** Absent for an entry that has no place in a workspace, such as another vendor's built-in tool. */
  tool?: ToolDefinition;
}

function definitionOf(tool: JsonObject, position: number): ToolDefinition {
  // A missing name becomes an empty one, which the review reports along with everything else.
  const { name = '', description, input_schema } = tool;
  if (typeof name !== 'string') {
    const hint = typeof description === 'string' ? ` (${quote(description)})` : '';
    throw new InputError(`Tool ${position}${hint} needs a "name" that is text; it is ${kindOf(name)}.`);
  }
  const label = `Tool ${position} (${quote(name)})`;
  if (description !== undefined && typeof description !== 'string') {
    throw new InputError(`${label}: "description" must be text; it is ${kindOf(description)}.`);
  }
  if (input_schema !== undefined && !isObject(input_schema)) {
    throw new InputError(`${label}: the schema must be an object; it is ${kindOf(input_schema)}.`);
  }
  return { ...tool, name };
}

export function readEntries(entries: unknown[]): ReadEntry[] {
  if (entries.length > limits.tools) {
    throw new InputError(
      `There are ${entries.length} tools, over the limit of ${limits.tools}. Split the list.`,
    );
  }
  const usualShape = listShape(entries);
  return entries.map((entry, index) => {
    if (!isObject(entry))
      throw new InputError(`Tool ${index + 1} must be an object; it is ${kindOf(entry)}.`);
    const proven = provenShape(entry);
    // The schema's field is what proves a shape, so an entry without one is taken to match its neighbours.
    const shape = proven ?? (usualShape.id === 'openai-chat' ? bareFunction : usualShape);
    if (!proven && !['name', 'type', 'description'].some((field) => field in entry)) {
      throw new InputError(`Item ${index + 1} is not a tool: it has no name, description or schema.`);
    }
    const namelessBuiltIn =
      !('name' in entry) && (isServerTool(entry) || (!proven && typeof entry.type === 'string'));
    if (namelessBuiltIn) return { entry, shape };
    return { entry, shape, tool: definitionOf(shape.read(entry), index + 1) };
  });
}

function entryNotes(entries: ReadEntry[]): string[] {
  const fields = new Set(entries.flatMap(({ entry, shape, tool }) => (tool ? shape.leftOut(entry) : [])));
  const types = entries.filter(({ tool }) => !tool).map(({ entry }) => quote(String(entry.type)));
  return [
    fields.size > 0
      ? `A Messages API tool has no place for these fields, so they were set aside: ${listOf([...fields].map(quote))}.`
      : '',
    types.length > 0 ? `Built-in tools without a name were set aside: ${listOf(types)}.` : '',
  ].filter(Boolean);
}

/** Finds the tools in parsed JSON or YAML of any supported form. */
export function toolsFromValue(document: unknown): ImportedTools {
  const container = containerOf(document);
  const entries = readEntries(container.entries);
  const { settings, notes } = requestSettings(container.siblings);
  return {
    tools: entries.flatMap(({ tool }) => tool ?? []),
    form: listShape(container.entries).id,
    settings,
    notes: [...entryNotes(entries), ...notes],
  };
}

/** Reads Anthropic, MCP or OpenAI tool definitions. Throws an `InputError` for what cannot be read. */
export function readTools(text: string): ImportedTools {
  const { value, notes } = parseText(text);
  const imported = toolsFromValue(value);
  return { ...imported, notes: [...notes, ...imported.notes] };
}
