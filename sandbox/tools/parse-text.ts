import { InputError } from '../input-error.ts';
import { assertSize } from '../read-json.ts';
import { parseJsonc } from './parse-jsonc.ts';
import { parseYaml } from './parse-yaml.ts';
import { type Fail, TextError } from './text-error.ts';

export interface ParsedText {
  value: unknown;
  syntax: 'json' | 'yaml';
  /** What was left out, such as the prose around a code fence. */
  notes: string[];
}

interface Span {
  start: number;
  end: number;
}

const DATA_LANGUAGE = /^(json[c5]?|ya?ml|js|javascript|text|)$/i;
const looksLikeJson = (text: string): boolean => /^\s*([[{]|\/[/*])/.test(text);

/** The bodies of the Markdown code fences that may hold data. */
function fencedSpans(text: string): Span[] {
  const spans: Span[] = [];
  // In YAML, an indented fence is part of a description.
  const isYaml = /^[ -]*description:|: [|>"']/m.test(text.split(/`{3}|~{3}/, 1).join());
  let open: { indent?: string; marker: string; language: string; start: number } | undefined;

  for (const line of text.matchAll(/^\uFEFF?( *)(`{3,}|~{3,})[ \t]*([^\s`]*).*$/gm)) {
    const [whole, indent, marker = '', language = ''] = line;
    if (indent && (open ? !open.indent : isYaml)) continue;
    if (!open) open = { indent, marker, language, start: line.index + whole.length };
    else if (marker.startsWith(open.marker) && language === '') {
      if (DATA_LANGUAGE.test(open.language)) spans.push({ start: open.start, end: line.index });
      open = undefined;
    }
  }
  return open ? [...spans, { start: open.start, end: text.length }] : spans;
}

/** Refuses text that is too large, or that was not saved as UTF-8. */
export function assertReadable(text: string, what: string): void {
  assertSize(text.length, what);
  assertSize(new TextEncoder().encode(text).length, what);
  if (text.includes('\0')) {
    throw new InputError(`${what} is not UTF-8 text; it may be UTF-16 or binary. Save it as UTF-8.`);
  }
}

/**
 * Reads JSON (comments and trailing commas allowed) or YAML, bare or in a Markdown code fence.
 * Throws a `TextError` with line, column and cause.
 */
export function parseText(text: string): ParsedText {
  assertReadable(text, 'The input');
  const [fence, secondFence] = fencedSpans(text);
  if (secondFence) {
    throw new TextError(
      text,
      secondFence.start,
      'a second code block starts here. Keep only the one to be read.',
    );
  }
  const { start, end } = fence ?? { start: text.startsWith('\uFEFF') ? 1 : 0, end: text.length };
  const body = text.slice(start, end).replace(/\r(?!\n)/g, '\n');
  if (body.trim() === '') throw new InputError('The input is empty. Give it JSON or YAML.');

  const fail: Fail = (offset, cause) => {
    throw new TextError(text, start + offset, cause);
  };
  const outside = (text.slice(0, start) + text.slice(end)).replace(/(`{3,}|~{3,}).*/g, '').trim();
  const notes = outside === '' ? [] : ['Only the code block was read; the text around it was left out.'];
  return looksLikeJson(body)
    ? { value: parseJsonc(body, fail), syntax: 'json', notes }
    : { value: parseYaml(body, fail), syntax: 'yaml', notes };
}
