import { structuredPatch } from 'diff';

export interface DiffRow {
  kind: 'added' | 'removed' | 'same' | 'gap';
  text: string;
}

const CONTEXT_LINES = 3;
/** Finding a diff costs the square of its size, so a larger one is not attempted. */
const MAX_CHANGED_LINES = 1000;

const kindOf = (line: string): DiffRow['kind'] =>
  line[0] === '+' ? 'added' : line[0] === '-' ? 'removed' : 'same';

/** The changed lines with some context; undefined when too many differ. */
export function diffRows(before: string, after: string): DiffRow[] | undefined {
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_CHANGED_LINES };
  const patch = structuredPatch('', '', `${before}\n`, `${after}\n`, undefined, undefined, options);
  return patch?.hunks.flatMap(({ lines }, index): DiffRow[] => [
    ...(index > 0 ? [{ kind: 'gap', text: '…' } as const] : []),
    ...lines.map((line) => ({ kind: kindOf(line), text: line.slice(1) })),
  ]);
}
