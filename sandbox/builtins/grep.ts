import { type Disk, linesOf, relativeOf, type ToolOutput, textAt } from './files.ts';
import { filesToSearch } from './grep-files.ts';
import { compileSearch, type Match, matchesIn } from './grep-pattern.ts';
import type { InputOf } from './inputs.ts';

type GrepInput = InputOf<'Grep'>;

const DEFAULT_HEAD_LIMIT = 250;
const CONTENT_OPTIONS = ['-A', '-B', '-C', 'context', '-n', '-o'] as const;

interface Hit {
  path: string;
  text: string;
  /** The matched parts of each matching line, by line index. */
  lines: Map<number, string[]>;
  count: number;
}

interface Row {
  path?: string;
  text: string;
}

function partsByLine(matches: Match[]): Hit['lines'] {
  const lines: Hit['lines'] = new Map();
  for (const { line, parts } of matches) {
    for (const [offset, part] of parts.entries()) {
      const found = lines.get(line + offset) ?? [];
      found.push(part);
      lines.set(line + offset, found);
    }
  }
  return lines;
}

function shownLines({ lines }: Hit, total: number, before: number, after: number): number[] {
  const shown: number[] = [];
  for (const line of lines.keys()) {
    const from = Math.max(line - before, (shown.at(-1) ?? -1) + 1);
    for (let index = from; index <= Math.min(line + after, total - 1); index++) shown.push(index);
  }
  return shown;
}

function contentRows(hit: Hit, input: GrepInput, named: boolean): Row[] {
  const around = input.context ?? input['-C'];
  const [before, after] = [around ?? input['-B'] ?? 0, around ?? input['-A'] ?? 0];
  const lines = linesOf(hit.text);
  return shownLines(hit, lines.length, before, after).flatMap((index, position, shown) => {
    const parts = hit.lines.get(index);
    const prefix = [...(named ? [hit.path] : []), ...(input['-n'] === false ? [] : [index + 1])];
    const texts = parts && input['-o'] ? parts.filter(Boolean) : [lines[index]];
    const rows = texts.map((text) => ({ path: hit.path, text: [...prefix, text].join(parts ? ':' : '-') }));
    return before + after > 0 && shown[position - 1] !== index - 1 ? [{ text: '--' }, ...rows] : rows;
  });
}

function rowsOf(hits: Hit[], input: GrepInput, named: boolean): Row[] {
  if (input.output_mode === 'count')
    return hits.map(({ path, count }) => ({ path, text: `${path}:${count}` }));
  if (input.output_mode !== 'content') return hits.map(({ path }) => ({ path, text: path }));
  const rows = hits.flatMap((hit) => contentRows(hit, input, named));
  return rows[0]?.path ? rows : rows.slice(1);
}

function noteFor(input: GrepInput, found: boolean): string | undefined {
  if (!found) return 'Grep looks inside files, never at their names, and skips whatever .gitignore lists.';
  const idle = CONTENT_OPTIONS.filter((option) => input[option] !== undefined);
  if (input.output_mode === 'content' || idle.length === 0) return undefined;
  return `Ignored without output_mode "content": ${idle.join(', ')}.`;
}

export function grep(input: GrepInput, { files }: Pick<Disk, 'files'>): ToolOutput {
  const { multiline = false, offset = 0, head_limit: limit = DEFAULT_HEAD_LIMIT } = input;
  const regex = compileSearch(input);
  const hits = filesToSearch(input, files).flatMap((path): Hit[] => {
    const text = textAt(files, path);
    const matches = matchesIn(text, regex, multiline);
    const lines = partsByLine(matches);
    const count = matches.some(({ parts }) => parts.length > 1) ? matches.length : lines.size;
    return count > 0 ? [{ path, text, lines, count }] : [];
  });

  const rows = rowsOf(hits, input, !files.has(relativeOf(input.path ?? '')));
  const page = rows.slice(offset, limit === 0 ? undefined : offset + limit);
  const notice =
    offset + page.length < rows.length
      ? [`[More results follow. Continue with offset ${offset + limit}.]`]
      : [];
  return {
    text: page.length === 0 ? 'No matches found' : [...page.map(({ text }) => text), ...notice].join('\n'),
    paths: [...new Set(page.flatMap(({ path }) => path ?? []))],
    note: noteFor(input, hits.length > 0),
  };
}
