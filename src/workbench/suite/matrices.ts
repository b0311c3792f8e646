import { NO_CALL, type SuiteMetrics } from '../../../sandbox/run/metrics.ts';
import type { Overlap } from '../../../sandbox/selector/catalogue.ts';
import type { ToolDefinition } from '../../../sandbox/tools/definition.ts';
import type { PromptOutcome } from '../outcomes/report.ts';

export interface Cell {
  text: string;
  /** From 0 to 1. */
  shade: number;
  /** Where the weight should lie. */
  isExpected?: boolean;
}

export interface Matrix {
  columns: string[];
  rows: { label: string; cells: Cell[] }[];
}

/** The most tools that a matrix shows. */
export const MATRIX_SIDE = 12;

const WORTH_A_COLUMN = 0.05;

const firstFew = (labels: string[]): string[] => [...new Set(labels)].slice(0, MATRIX_SIDE);
const noCallLast = (labels: string[]): string[] =>
  labels.toSorted((a, b) => Number(a === NO_CALL) - Number(b === NO_CALL));
const asPercent = (share: number): Cell => ({
  text: share < 0.005 ? '' : String(Math.round(share * 100)),
  shade: share,
});

/** Expected against called. With too many tools, the confused ones are kept. */
export function confusionMatrix({ confusion }: SuiteMetrics): Matrix {
  const mistakesFirst = confusion.toSorted(
    (a, b) => Number(a.expected === a.called) - Number(b.expected === b.called),
  );
  const columns = noCallLast(firstFew(mistakesFirst.flatMap(({ expected, called }) => [expected, called])));
  const rows = columns.flatMap((label) => {
    const own = confusion.filter(({ expected }) => expected === label);
    const total = own.reduce((sum, { count }) => sum + count, 0);
    const cells = columns.map((column) => {
      const count = own.find(({ called }) => called === column)?.count ?? 0;
      return { text: count ? String(count) : '', shade: count / total, isExpected: column === label };
    });
    return total > 0 ? [{ label, cells }] : [];
  });
  return { columns, rows };
}

/** Each prompt's chance of going to each of the likelier tools. */
export function promptMatrix(outcomes: PromptOutcome[]): Matrix {
  const expectedTools = outcomes.flatMap(({ prompt }) => prompt.expected ?? []);
  const likeliest = outcomes
    .flatMap(({ selection }) => selection?.candidates ?? [])
    .filter(({ probability }) => probability >= WORTH_A_COLUMN)
    .sort((a, b) => b.probability - a.probability);
  const columns = [...firstFew([...expectedTools, ...likeliest.map(({ tool }) => tool)]), NO_CALL];
  const rows = outcomes.map(({ prompt, selection }) => ({
    label: prompt.text,
    cells: columns.map((column) =>
      column === NO_CALL
        ? { ...asPercent(selection?.noCallProbability ?? 0), isExpected: prompt.expected?.length === 0 }
        : {
            ...asPercent(selection?.candidates.find(({ tool }) => tool === column)?.probability ?? 0),
            isExpected: prompt.expected?.includes(column),
          },
    ),
  }));
  return { columns, rows };
}

/** The tools of the strongest pairs, with each pair side by side. */
export const mostOverlapping = (tools: ToolDefinition[], pairs: Overlap[]): ToolDefinition[] =>
  firstFew(pairs.flatMap(({ a, b }) => [a, b])).flatMap(
    (name) => tools.find((tool) => tool.name === name) ?? [],
  );

export function overlapMatrix(tools: ToolDefinition[], pairs: Overlap[]): Matrix {
  const columns = tools.map(({ name }) => name);
  const between = (one: string, other: string): number =>
    pairs.find(({ a, b }) => (a === one && b === other) || (a === other && b === one))?.overlap ?? 0;
  const rows = columns.map((label) => ({
    label,
    cells: columns.map((column) => {
      const overlap = between(label, column);
      // Any two tools of one domain overlap somewhat, so the shading is kept for those that overlap most.
      return { ...asPercent(overlap), shade: overlap ** 3 };
    }),
  }));
  return { columns, rows };
}
