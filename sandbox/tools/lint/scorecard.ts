import type { Dimension, Finding, Severity } from './rule.ts';

export interface Scorecard {
  /** The mean of the dimensions, or 0 when the API would refuse the tools. */
  overall: number;
  dimensions: { id: Dimension; title: string; score: number; findings: number }[];
}

const DIMENSIONS: [Dimension, string][] = [
  ['validity', 'Validity'],
  ['clarity', 'Clarity'],
  ['distinctness', 'Distinctness'],
  ['parameters', 'Parameters'],
  ['safety', 'Safety'],
  ['routing', 'Roster and prompt'],
];
const PENALTY: Record<Severity, number> = { error: 1, warning: 0.5, info: 0.1 };

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Half rests on the worst tool and half on the average, so that a large roster cannot hide one bad tool. */
function scoreOf(findings: Finding[], toolCount: number): number {
  if (findings.some(({ severity }) => severity === 'error')) return 0;
  const byTool = new Map<number | undefined, number>();
  for (const { toolIndex, severity } of findings) {
    byTool.set(toolIndex, Math.min(1, (byTool.get(toolIndex) ?? 0) + PENALTY[severity]));
  }
  const shared = byTool.get(undefined) ?? 0;
  byTool.delete(undefined);
  const penalties = [...byTool.values()];
  const perTool = (Math.max(0, ...penalties) + sum(penalties) / Math.max(1, toolCount)) / 2;
  return Math.round(100 * Math.max(0, 1 - shared - perTool));
}

/** Scores from 0 to 100. They summarise the findings; they do not measure how well a model chooses. */
export function scorecard(findings: Finding[], toolCount: number): Scorecard {
  const dimensions = DIMENSIONS.map(([id, title]) => {
    const own = findings.filter(({ dimension }) => dimension === id);
    return { id, title, score: scoreOf(own, toolCount), findings: own.length };
  });
  const refused = findings.some(({ severity }) => severity === 'error');
  return {
    overall: refused ? 0 : Math.round(sum(dimensions.map(({ score }) => score)) / dimensions.length),
    dimensions,
  };
}
