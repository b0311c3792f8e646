import { InputError } from '../input-error.ts';
import { assertSize } from '../read-json.ts';
import { type Fail, TextError } from './text-error.ts';

/** The part of a pasted or saved text that holds data. */
export interface DataInText {
  /** Offsets within it match the original's, from where it starts. */
  body: string;
  /** Throws with the line and column, in the whole text, of an offset in `body`. */
  fail: Fail;
  notes: string[];
}

interface Span {
  start: number;
  end: number;
}

const FENCE_LINE = /^\uFEFF?( *)(`{3,}|~{3,})[ \t]*([^\s`]*).*$/gm;
/** A chat program may put the fence and its JSON on one line. */
const INLINE_FENCE = /^(\s*```\w*[ \t]*)([[{].*)```\s*$/;
const DATA_LANGUAGE = /^(json[c5l]?|ya?ml|[jt]s|javascript|typescript|[ct]sv|te?xt|)$/i;

/** The bodies of the Markdown code fences that may hold data. */
function fencedSpans(text: string): Span[] {
  const [, opening, json] = INLINE_FENCE.exec(text) ?? [];
  if (opening && json) return [{ start: opening.length, end: opening.length + json.length }];

  // In YAML or CSV, a fence is part of a description or a quoted cell.
  const lead = text.split(/`{3}|~{3}/, 1).join();
  const isYaml = /^[ -]*description:|: [|>"']/m.test(lead);
  if (lead.split('"').length % 2 === 0) return [];

  const spans: Span[] = [];
  let open: { indent?: string; marker: string; language: string; start: number } | undefined;
  for (const line of text.matchAll(FENCE_LINE)) {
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

/** Checks the size, and takes off a byte-order mark or a Markdown code fence. `what` starts a message. */
export function dataInText(text: string, what: string): DataInText {
  assertSize(text.length, what);
  assertSize(new TextEncoder().encode(text).length, what);
  if (text.includes('\0')) {
    throw new InputError(
      `${what} holds NUL characters, so it is probably UTF-16 or binary. Save it as UTF-8.`,
    );
  }
  const [fence, secondFence] = fencedSpans(text);
  if (secondFence) {
    throw new TextError(
      text,
      secondFence.start,
      'a second code block starts here. Keep only the one to be read.',
    );
  }
  const { start, end } = fence ?? { start: text.startsWith('\uFEFF') ? 1 : 0, end: text.length };
  const outside = (text.slice(0, start) + text.slice(end)).replace(FENCE_LINE, '').trim();
  const notes = [
    outside && 'Only the code block was read; the text around it was left out.',
    text.includes('\uFFFD') &&
      'Some characters show as "\uFFFD", so the file is probably not UTF-8. Save it as UTF-8 to keep them.',
  ];
  return {
    body: text.slice(start, end).replace(/\r(?!\n)/g, '\n'),
    fail: (offset, cause) => {
      throw new TextError(text, start + offset, cause);
    },
    notes: notes.flatMap((note) => note || []),
  };
}
