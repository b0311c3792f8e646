import { isObject, type JsonObject, kindOf } from './json.ts';
import type { Refusal } from './refusal.ts';
import { quote } from './wording.ts';

const FIELD_TYPES = new Map([
  ['type', 'string'],
  ['name', 'string'],
  ['description', 'string'],
  ['input_schema', 'dictionary'],
  ['input_examples', 'list'],
  ['allowed_callers', 'list'],
  ['cache_control', 'dictionary'],
  ['strict', 'boolean'],
  ['defer_loading', 'boolean'],
  ['eager_input_streaming', 'boolean'],
]);
const REQUIRED_FIELDS = ['name', 'input_schema'];
const NULLABLE_FIELDS = ['type', 'cache_control', 'eager_input_streaming'];

function apiTypeOf(value: unknown): string {
  if (Array.isArray(value)) return 'list';
  return isObject(value) ? 'dictionary' : typeof value;
}

function faultOf(field: string, value: unknown): [message: string, detail: string] | undefined {
  const type = FIELD_TYPES.get(field);
  if (value === undefined) {
    return REQUIRED_FIELDS.includes(field) ? ['Field required', `The tool has no "${field}".`] : undefined;
  }
  if (value === null && NULLABLE_FIELDS.includes(field)) return undefined;
  if (!type)
    return ['Extra inputs are not permitted', `${quote(field)} is not a field of a Messages API tool.`];
  if (apiTypeOf(value) !== type) {
    return [`Input should be a valid ${type}`, `"${field}" must be a ${type}; it is ${kindOf(value)}.`];
  }
  if (field === 'type' && value !== 'custom') {
    return ["Input should be 'custom'", `${quote(String(value))} is not a tool type of the Messages API.`];
  }
  return undefined;
}

/** Fields of a custom tool that are missing, unknown or of the wrong type. */
export function fieldRefusals(tool: JsonObject, prefix: string): Refusal[] {
  return [...new Set([...REQUIRED_FIELDS, ...Object.keys(tool)])].flatMap((field) => {
    const fault = faultOf(field, tool[field]);
    if (!fault) return [];
    const [message, detail] = fault;
    return [{ code: 'field', message: `${prefix}.${field}: ${message}`, detail, at: [field] }];
  });
}
