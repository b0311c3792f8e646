import type { ToolDefinition } from '../../../sandbox/tools/definition.ts';
import { isObject, type JsonObject } from '../../../sandbox/tools/json.ts';

export const parameterTypes = ['string', 'integer', 'number', 'boolean', 'array', 'object'] as const;

/** One top-level property of an input schema. `schema` is kept whole, so the form drops no keyword. */
export interface Parameter {
  name: string;
  required: boolean;
  schema: unknown;
}

const asSchema = (value: unknown): JsonObject => (isObject(value) ? value : {});

const requiredOf = ({ input_schema }: ToolDefinition): unknown[] =>
  Array.isArray(input_schema?.required) ? input_schema.required : [];

export const keywordOf = ({ schema }: Parameter, keyword: string): unknown => asSchema(schema)[keyword];

export function parametersOf(tool: ToolDefinition): Parameter[] {
  const required = new Set(requiredOf(tool));
  return Object.entries(asSchema(tool.input_schema?.properties)).map(([name, schema]) => ({
    name,
    required: required.has(name),
    schema,
  }));
}

/** Sets a key in place, or removes it when the value is undefined. */
export function withKey<T extends JsonObject>(object: T, key: string, value: unknown): T {
  const changed = { ...object, [key]: value };
  if (value === undefined) delete changed[key];
  return changed;
}

export const withKeyword = (parameter: Parameter, keyword: string, value: unknown): Parameter => ({
  ...parameter,
  schema: withKey(asSchema(parameter.schema), keyword, value),
});

export function withParameters(tool: ToolDefinition, parameters: Parameter[]): ToolDefinition {
  const known = new Set<unknown>(parametersOf(tool).map(({ name }) => name));
  const wanted = parameters.filter(({ required }) => required).map(({ name }) => name);
  const kept = requiredOf(tool).filter((name) => !known.has(name) || wanted.some((other) => other === name));
  const required = [...new Set([...kept, ...wanted])];
  const schema = {
    ...(tool.input_schema ?? { type: 'object' }),
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  };
  return { ...tool, input_schema: withKey(schema, 'required', required.length > 0 ? required : undefined) };
}

/** Reads a comma-separated list as values of the parameter's type. An empty list means no `enum` at all. */
export function enumFrom(text: string, type: unknown): unknown[] | undefined {
  const isNumeric = type === 'integer' || type === 'number';
  const values = text
    .split(',')
    .map((value) => value.trim())
    .filter(Boolean)
    .map((value) => (isNumeric && Number.isFinite(Number(value)) ? Number(value) : value));
  return values.length > 0 ? values : undefined;
}

/** Whether a comma-separated list can hold this parameter's `enum` without changing it. */
export function hasSimpleEnum(parameter: Parameter): boolean {
  const type = keywordOf(parameter, 'type');
  const values = keywordOf(parameter, 'enum');
  if (values === undefined) return type === 'string' || type === 'integer' || type === 'number';
  return Array.isArray(values) && JSON.stringify(enumFrom(values.join(), type)) === JSON.stringify(values);
}

/** `stem`, or `stem_2`, `stem_3` and so on when that is taken. */
export function unusedName(stem: string, named: { name: string }[], separator = '_'): string {
  const taken = new Set(named.map(({ name }) => name));
  let name = stem;
  for (let n = 2; taken.has(name); n++) name = `${stem}${separator}${n}`;
  return name;
}
