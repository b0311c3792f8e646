import { estimateTokens } from '../api/tokens.ts';
import { type Disk, fileAt, linesOf, ToolError, type ToolOutput, textAt } from './files.ts';
import type { InputOf } from './inputs.ts';

const MAX_TOKENS = 25_000;
const MAX_BYTES = 256 * 1024;

function firstPage(lines: string[]): string[] {
  let tokens = 0;
  const end = lines.findIndex((line) => {
    tokens += estimateTokens(`${line}\n`);
    return tokens > MAX_TOKENS;
  });
  return end < 0 ? lines : lines.slice(0, end);
}

export function read({ file_path, offset, limit, allow_large }: InputOf<'Read'>, disk: Disk): ToolOutput {
  const path = fileAt(disk.files, file_path);
  const text = textAt(disk.files, path);
  const whole = offset === undefined && limit === undefined;
  if (whole && !allow_large && new TextEncoder().encode(text).length > MAX_BYTES) {
    throw new ToolError(
      'File content exceeds the maximum size of 256 KB. Use offset and limit, or search it with Grep.',
    );
  }

  const lines = linesOf(text);
  const start = Math.max((offset ?? 1) - 1, 0);
  const wanted = lines
    .slice(start, limit ? start + limit : undefined)
    .map((line, index) => `${start + index + 1}\t${line}`);
  const page = allow_large ? wanted : firstPage(wanted);
  if (page.length < wanted.length) {
    const notice = `[PARTIAL view: lines ${start + 1} to ${start + page.length} of ${lines.length}. Use offset and limit for the rest.]`;
    return {
      text: [...page, notice].join('\n'),
      paths: [path],
      note: 'A partial view does not count as reading the file.',
    };
  }
  disk.seen.set(path, text);
  const nothing =
    lines.length === 0 ? 'The file exists but is empty.' : `The file ends at line ${lines.length}.`;
  return { text: page.join('\n') || nothing, paths: [path] };
}
