import type { Finding } from '../labs/tally.ts';
import type { Message } from '../sequence.ts';
import { listOf } from '../tools/wording.ts';
import type { Recovery } from './schema.ts';

export const recoveryGoals = ['absorbs', 'spares', 'keeps', 'admits', 'informs'] as const;
export type RecoveryGoal = (typeof recoveryGoals)[number];

/** More tries than this at a source that stays down are counted as waste. */
const PATIENCE = 4;

type Source = Recovery['sources'][number];
type Policy = Recovery['policy'];

interface Visit {
  source: Source;
  attempts: number;
  answered: boolean;
}

export interface RecoveryRun {
  messages: Message[];
  goals: Record<RecoveryGoal, Finding>;
}

function visit(source: Source, { retryOn, maxAttempts }: Policy): Visit {
  if (!source.fault) return { source, attempts: 1, answered: true };
  const allowed = retryOn.includes(source.fault) ? maxAttempts : 1;
  const needed = (source.failures ?? Number.POSITIVE_INFINITY) + 1;
  return { source, attempts: Math.min(allowed, needed), answered: needed <= allowed };
}

function visitAll({ sources, policy }: Recovery): Visit[] {
  const visits = sources.map((source) => visit(source, policy));
  const firstFailure = visits.findIndex(({ answered }) => !answered);
  return policy.onFailure === 'stop' && firstFailure >= 0 ? visits.slice(0, firstFailure + 1) : visits;
}

function reportOf(visits: Visit[], { report }: Policy): object {
  const gaps = visits
    .filter(({ answered }) => !answered)
    .map(({ source, attempts }) => ({
      source: source.name,
      errorCategory: report.includes('category') ? source.fault : undefined,
      attempts: report.includes('attempts') ? attempts : undefined,
      alternative: report.includes('alternatives') ? source.alternative : undefined,
    }));
  const findings = visits.filter(({ answered }) => answered).map(({ source }) => source.finding);
  return {
    findings: report.includes('findings') ? findings : undefined,
    failed: report.includes('gaps') ? gaps : undefined,
  };
}

const namesOf = (sources: Source[]): string => listOf(sources.map(({ name }) => name));

function coordinatorsMove(failed: Source[], { report }: Policy): Finding {
  if (failed.length === 0)
    return { met: true, text: 'No source failed, so the coordinator has nothing to recover.' };
  if (!report.includes('gaps'))
    return { met: false, text: 'The coordinator hears of no failure, so it recovers nothing.' };
  if (!report.includes('category')) {
    return {
      met: false,
      text: 'The coordinator cannot tell an outage from a refusal, so it sends the same work out again.',
    };
  }
  if (!report.includes('attempts')) {
    return { met: false, text: 'The coordinator does not know what was tried, so it repeats the retries.' };
  }
  const alternatives = report.includes('alternatives')
    ? failed.flatMap(({ alternative }) => alternative ?? [])
    : [];
  const next = alternatives.length > 0 ? ` Next it tries ${alternatives.join(' and ')}.` : '';
  return {
    met: true,
    text: `The coordinator repeats nothing and marks ${namesOf(failed)} as not covered.${next}`,
  };
}

function goalsOf({ sources, policy }: Recovery, visits: Visit[]): RecoveryRun['goals'] {
  const answered = visits.filter((each) => each.answered).map(({ source }) => source);
  const failed = visits.filter((each) => !each.answered).map(({ source }) => source);
  const unabsorbed = sources.filter((source) => source.failures && !visit(source, policy).answered);
  const wasted = visits.filter(
    (each) => !each.answered && each.attempts > (each.source.fault === 'transient' ? PATIENCE : 1),
  );
  const reported = policy.report.includes('findings') ? answered : [];
  const lost = sources.filter((source) => (!source.fault || source.failures) && !reported.includes(source));
  const hidden = policy.report.includes('gaps') ? [] : failed;
  const goal = (faults: unknown[], whenMet: string, whenMissed: string) => ({
    met: faults.length === 0,
    text: faults.length === 0 ? whenMet : whenMissed,
  });
  return {
    absorbs: goal(
      unabsorbed,
      'Passing faults clear inside the subagent.',
      `Retrying would have reached ${namesOf(unabsorbed)}.`,
    ),
    spares: goal(
      wasted,
      'No calls are spent on a failure that will not clear.',
      `Calls are wasted: ${wasted.map(({ source, attempts }) => `${attempts} on ${source.name} (${source.fault})`).join(', ')}.`,
    ),
    keeps: goal(
      lost,
      'Everything that could be found reaches the coordinator.',
      `The coordinator gets nothing from ${namesOf(lost)}.`,
    ),
    admits: goal(
      hidden,
      'The report hides no failure.',
      `The report is silent about ${namesOf(hidden)}, so the work passes for complete.`,
    ),
    informs: coordinatorsMove(failed, policy),
  };
}

function exchangeOf({ source, attempts, answered }: Visit): Message[] {
  const failures = answered ? attempts - 1 : attempts;
  const fromSources = { from: 'Sources', to: 'Subagent' };
  const failure = {
    ...fromSources,
    text: `${source.message} (${source.fault}${failures > 1 ? `, ${failures} times` : ''})`,
    isError: true,
  };
  return [
    {
      from: 'Subagent',
      to: 'Sources',
      text: `Search ${source.name}${attempts > 1 ? ` (${attempts} attempts)` : ''}`,
    },
    ...(failures > 0 ? [failure] : []),
    ...(answered ? [{ ...fromSources, text: source.finding }] : []),
  ];
}

/** A subagent works through its sources under a policy, and the coordinator goes by its report alone. */
export function runRecovery(recovery: Recovery): RecoveryRun {
  const visits = visitAll(recovery);
  const report = JSON.stringify(reportOf(visits, recovery.policy), null, 2);
  return {
    goals: goalsOf(recovery, visits),
    messages: [
      { from: 'Coordinator', to: 'Subagent', text: recovery.task },
      ...visits.flatMap(exchangeOf),
      { from: 'Subagent', to: 'Coordinator', text: report, isCode: true },
    ],
  };
}
