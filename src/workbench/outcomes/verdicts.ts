import { counted } from '../../../sandbox/counted.ts';
import { toolsCalled } from '../../../sandbox/run/calls.ts';
import type { Failure } from '../../../sandbox/run/failure.ts';
import type { Evidence, PlannedCall } from '../../../sandbox/selector/types.ts';
import type { PromptOutcome } from './report.ts';

export type Verdict = 'right' | 'close' | 'wrong' | 'failed' | 'unscored';

const EVIDENCE_PER_TOOL = 2;

export function verdictOf({ failure, correct, mismatches, selection }: PromptOutcome): Verdict {
  if (failure) return 'failed';
  if (correct === undefined) return 'unscored';
  if (!correct || mismatches.length > 0) return 'wrong';
  return selection?.tooClose ? 'close' : 'right';
}

/** The call that the mock held back in order to ask for a required value. */
export const unfinishedCall = ({ calls, selection }: PromptOutcome): PlannedCall | undefined =>
  calls.length === 0 ? selection?.calls.find(({ missing }) => missing.length > 0) : undefined;

export const namesOrNoCall = (tools: string[]): string => tools.join(' + ') || 'no call';

/** The failure that every prompt met, which is then a fault of the request and is said once. */
export function commonFailure(outcomes: PromptOutcome[]): Failure | undefined {
  const first = outcomes[0]?.failure;
  return first && outcomes.every(({ failure }) => failure?.message === first.message) ? first : undefined;
}

/** The score in two parts, so that the figure can be set larger. */
export function headlineOf(outcomes: PromptOutcome[], noun = 'prompt'): { figure: string; rest: string } {
  const verdicts = outcomes.map(verdictOf);
  const count = (...wanted: Verdict[]): number =>
    verdicts.filter((verdict) => wanted.includes(verdict)).length;
  const [scored, close, failed] = [count('right', 'close', 'wrong'), count('close'), count('failed')];
  if (scored === 0 && failed > 0)
    return { figure: 'No score:', rest: `${counted(failed, 'request')} failed` };
  if (scored === 0) return { figure: 'No score:', rest: 'no prompt says what it expects' };
  const asides = [
    close > 0 && `${close} of them too close to call`,
    failed > 0 && `${counted(failed, 'request')} failed`,
  ];
  return {
    figure: `${count('right', 'close')} of ${scored}`,
    rest: [`${noun}${scored === 1 ? '' : 's'} went as expected`, ...asides].filter(Boolean).join(', '),
  };
}

/** The sentences that most moved the tools in contention: the likeliest, those called, and those expected or else the rival. */
export function decisiveEvidence(outcome: PromptOutcome | undefined): Evidence[] {
  if (!outcome?.selection) return [];
  const { candidates, rival } = outcome.selection;
  const contenders = new Set([
    candidates[0]?.tool,
    ...toolsCalled(outcome),
    ...(outcome.prompt.expected ?? []),
  ]);
  if (contenders.size === 1) contenders.add(rival);
  const strongest = candidates
    .filter(({ tool }) => contenders.has(tool))
    .flatMap(({ evidence }) =>
      evidence
        .filter(({ text }) => text.trim())
        .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
        .slice(0, EVIDENCE_PER_TOOL),
    );
  const isSame = (a: Evidence, b: Evidence): boolean => a.text === b.text && a.tool === b.tool;
  return strongest.filter((piece, index) => strongest.findIndex((other) => isSame(piece, other)) === index);
}
