import { RE2JS } from 're2js';
import { messageOf } from '../input-error.ts';
import { needsBacktracking } from '../tools/pattern.ts';
import { linesOf, ToolError } from './files.ts';
import type { InputOf } from './inputs.ts';

const MAX_PATTERN_LENGTH = 2000;
const ESCAPE_CLASS_OR_REPEAT = /\\[pPx]\{\w+\}|\\.|\[(?:\\.|[^\]\\])*\]|\{\d+(?:,\d*)?\}/gs;

/** Where RE2 would accept a pattern that ripgrep refuses, or word the refusal less helpfully. */
function refusal(pattern: string, multiline: boolean): string | undefined {
  if (pattern.length > MAX_PATTERN_LENGTH)
    return `the simulator limits a pattern to ${MAX_PATTERN_LENGTH} characters`;
  if (needsBacktracking(pattern)) return 'look-around and backreferences are not supported';
  if (pattern.replace(ESCAPE_CLASS_OR_REPEAT, '').includes('{'))
    return 'a brace starts a repetition; write \\{ for a literal one';
  const tokens = [...pattern.matchAll(ESCAPE_CLASS_OR_REPEAT)].map(([token]) => token);
  if (!multiline && (pattern.includes('\n') || tokens.includes('\\n')))
    return 'a line break is not allowed without multiline';
  return undefined;
}

export function compileSearch({ pattern, multiline = false, '-i': ignoreCase }: InputOf<'Grep'>): RE2JS {
  const refused = refusal(pattern, multiline);
  if (refused) throw new ToolError(`regex parse error: ${refused}`);
  const flags = (ignoreCase ? RE2JS.CASE_INSENSITIVE : 0) | (multiline ? RE2JS.DOTALL | RE2JS.MULTILINE : 0);
  try {
    return RE2JS.compile(pattern, flags);
  } catch (error) {
    throw new ToolError(`regex parse error: ${messageOf(error)}`);
  }
}

export interface Match {
  /** The index of the line on which it starts. */
  line: number;
  /** The matched text, one part for each line that it touches. */
  parts: string[];
}

function* spans(regex: RE2JS, text: string): Generator<[start: number, end: number]> {
  if (!regex.test(text)) return;
  const matcher = regex.matcher(text);
  while (matcher.find()) yield [matcher.start(), matcher.end()];
}

export function matchesIn(text: string, regex: RE2JS, multiline: boolean): Match[] {
  if (!multiline) {
    return linesOf(text).flatMap((content, line) =>
      [...spans(regex, content)].map(([start, end]) => ({ line, parts: [content.slice(start, end)] })),
    );
  }
  const matches: Match[] = [];
  let [line, counted] = [0, 0];
  for (const [start, end] of spans(regex, text)) {
    if (start === text.length && (text === '' || text.endsWith('\n'))) break;
    line += text.slice(counted, start).split('\n').length - 1;
    counted = start;
    matches.push({ line, parts: text.slice(start, end).replace(/\n$/, '').split('\n') });
  }
  return matches;
}
