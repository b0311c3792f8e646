import { counted } from '../../../sandbox/counted.ts';
import { type SuiteMetrics, suiteMetrics } from '../../../sandbox/run/metrics.ts';
import { listOf, quote } from '../../../sandbox/tools/wording.ts';
import { printable } from '../printable.ts';
import type { CaseResult } from './evaluate.ts';

export interface Summary extends Omit<SuiteMetrics, 'accuracy'> {
  /** From 0 to 1; null when nothing was scored. */
  accuracy: number | null;
  arguments: { scored: number; correct: number };
}

const SHOWN_MISSES = 50;
const SHOWN_CONFUSIONS = 5;

export function summarise(results: CaseResult[]): Summary {
  const metrics = suiteMetrics(
    results.map(({ prompt, expected, called, failure }) => ({
      prompt: { text: prompt, expected },
      calls: called.map((tool) => ({ tool })),
      failure,
    })),
  );
  const judged = results.filter(({ argumentsCorrect }) => argumentsCorrect !== undefined);
  return {
    ...metrics,
    accuracy: metrics.accuracy ?? null,
    arguments: {
      scored: judged.length,
      correct: judged.filter(({ argumentsCorrect }) => argumentsCorrect).length,
    },
  };
}

const outcome = (tools: string[]): string => listOf(tools) || 'no call';
const share = (correct: number, scored: number): string =>
  `${correct} of ${scored} (${((100 * correct) / scored).toFixed(1)}%)`;

function describeMiss({
  id,
  prompt,
  expected,
  called,
  calls,
  correct,
  reason,
  failure,
}: CaseResult): string[] {
  const heading = `${id}  ${quote(prompt)}`;
  if (failure) return [heading, `  Not scored. ${failure.explanation}`, `  ${failure.message ?? ''}`];
  if (correct)
    return [heading, `  Right tool, other arguments: ${JSON.stringify(calls[0]?.input ?? {}).slice(0, 200)}`];
  return [heading, `  Expected ${outcome(expected)}, got ${outcome(called)}.`, `  ${reason ?? ''}`];
}

export function textReport(results: CaseResult[]): string {
  const { scored, correct, failed, confusion, arguments: filled } = summarise(results);
  const misses = results.filter((result) => !result.correct || result.argumentsCorrect === false);
  const confusions = confusion.filter(({ expected, called, count }) => expected !== called && count > 1);
  const sections = [
    ...misses.slice(0, SHOWN_MISSES).map(describeMiss),
    [
      misses.length > SHOWN_MISSES
        ? `${misses.length - SHOWN_MISSES} more are not shown; --json lists every case.`
        : '',
    ],
    confusions
      .slice(0, SHOWN_CONFUSIONS)
      .map(({ expected, called, count }) => `${count} times: expected ${expected}, got ${called}`),
    [
      scored > 0 ? `Right outcome: ${share(correct, scored)}` : 'No case was scored.',
      filled.scored > 0 ? `Exact arguments: ${share(filled.correct, filled.scored)}` : '',
      failed > 0 ? `Not scored: ${counted(failed, 'failed request')}` : '',
    ],
  ];
  return sections
    .map((lines) =>
      lines
        .filter((line) => line.trim())
        .map(printable)
        .join('\n'),
    )
    .filter(Boolean)
    .join('\n\n');
}
