import { InputError } from '../input-error.ts';
import { dataInText } from './data-in-text.ts';
import { parseJsonc } from './parse-jsonc.ts';
import { parseYaml } from './parse-yaml.ts';

export interface ParsedText {
  value: unknown;
  syntax: 'json' | 'yaml';
  /** What was left out, such as the prose around a code fence. */
  notes: string[];
}

const looksLikeJson = (text: string): boolean => /^\s*([[{]|\/[/*])/.test(text);

/**
 * Reads JSON (comments and trailing commas allowed) or YAML, bare or in a Markdown code fence.
 * Throws a `TextError` with line, column and cause.
 */
export function parseText(text: string): ParsedText {
  const { body, fail, notes } = dataInText(text, 'The input');
  if (body.trim() === '') throw new InputError('The input is empty. Give it JSON or YAML.');
  return looksLikeJson(body)
    ? { value: parseJsonc(body, fail), syntax: 'json', notes }
    : { value: parseYaml(body, fail), syntax: 'yaml', notes };
}
