import { InputError } from '../../input-error.ts';
import type { PromptCase } from '../../workspace.ts';
import { isObject, type JsonObject, kindOf } from '../json.ts';
import { parseJsonc } from '../parse-jsonc.ts';

/** One prompt as a file gives it. `place` starts a message, as in "Line 3". */
export interface Row {
  place: string;
  fields: JsonObject;
}

const FIELD_NAMES: [field: keyof PromptCase, pattern: RegExp][] = [
  ['text', /^(prompt|text|query|question|input)s?$/],
  ['expected', /^(expected([ _-]?tools?)?|tool)$/],
  ['arguments', /^(expected[ _-]?)?(arguments|args)$/],
];

export const fieldFor = (key: string): keyof PromptCase | undefined =>
  FIELD_NAMES.find(([, pattern]) => pattern.test(key.trim().toLowerCase()))?.[0];

export function jsonAt(json: string, place: string): unknown {
  return parseJsonc(json, (offset, cause) => {
    throw new InputError(`${place}, column ${offset + 1}: ${cause}`);
  });
}

function expectedOf(value: unknown, place: string): string[] | undefined {
  if (value === undefined || value === null) return undefined;
  if (Array.isArray(value) && value.every((name) => typeof name === 'string')) return value;
  if (typeof value !== 'string')
    throw new InputError(`${place}: "expected" must be tool names; it is ${kindOf(value)}.`);
  const names = value.trim();
  if (names.startsWith('[')) return expectedOf(jsonAt(names, `${place}, "expected"`), place);
  if (names === '') return undefined;
  return /^(none|no call|-)$/i.test(names) ? [] : names.split(/[\s,;|]+/).filter(Boolean);
}

export function promptOf({ place, fields }: Row): PromptCase {
  const field = (name: keyof PromptCase): unknown =>
    Object.entries(fields).find(([key]) => fieldFor(key) === name)?.[1];
  const text = field('text');
  if (typeof text !== 'string' || text.trim() === '') throw new InputError(`${place} has no "prompt" text.`);
  const expected = expectedOf(field('expected'), place);
  const given = field('arguments') || undefined;
  const args = typeof given === 'string' ? jsonAt(given, `${place}, "arguments"`) : given;
  if (args !== undefined && !isObject(args))
    throw new InputError(`${place}: "arguments" must be a JSON object.`);
  return { text, ...(expected && { expected }), ...(args && { arguments: args }) };
}
