import { InputError } from '../input-error.ts';
import { type CheckContext, type CheckKind, type CheckOutcome, defineCheck } from '../labs/check-kind.ts';
import { type Finding, tally } from '../labs/tally.ts';
import { z } from '../zod.ts';
import { runPayload } from './payload.ts';
import { actions } from './policy.ts';
import { recoveryGoals, runRecovery } from './recovery.ts';
import { type OutcomeRun, runOutcome } from './run-outcome.ts';
import { type Outcome, resultFor } from './schema.ts';

function required<Part>(part: Part | undefined, path: string): Part {
  if (part === undefined) throw new InputError(`This check needs \`${path}\` in the workspace.`);
  return part;
}

/** Judges the named outcomes, or all of them. */
function judgeOutcomes(
  { workspace }: CheckContext,
  ids: string[] | undefined,
  judge: (run: OutcomeRun, outcome: Outcome) => Finding,
): CheckOutcome {
  const setup = required(workspace.errors, 'errors');
  const outcomes = ids?.map((id) =>
    required(
      setup.outcomes.find((outcome) => outcome.id === id),
      `errors.outcomes: ${id}`,
    ),
  );
  return tally(
    (outcomes ?? setup.outcomes).map((outcome) => {
      const run = runOutcome(outcome, resultFor(setup, outcome.id));
      const { met, text } = judge(run, outcome);
      const losses = met ? [] : run.reading.losses.map((loss) => loss.replaceAll('`', ''));
      return { met, text: [`${outcome.title}: ${text}`, ...losses].join(' ') };
    }),
  );
}

const outcomes = z.array(z.string()).optional();

const flag = defineCheck({
  kind: 'error-flag',
  params: z.strictObject({ outcomes }),
  run: (params, context) =>
    judgeOutcomes(context, params.outcomes, ({ reading }, { situation }) => {
      const failed = situation !== 'success' && situation !== 'empty';
      return {
        met: reading.flagged === failed,
        text: `the call ${failed ? 'failed' : 'worked'}, and isError is ${reading.flagged}.`,
      };
    }),
});

const handling = defineCheck({
  kind: 'error-handling',
  params: z.strictObject({ outcomes, actions: z.array(z.enum(actions)).optional() }),
  run: (params, context) =>
    judgeOutcomes(context, params.outcomes, ({ recovered, action, verdict }) => ({
      met: params.actions?.includes(action) ?? recovered,
      text: verdict,
    })),
});

const retryAdvice = defineCheck({
  kind: 'error-retry-advice',
  params: z.strictObject({ outcomes }),
  run: (params, context) =>
    judgeOutcomes(context, params.outcomes, ({ reading: { retryable } }, { situation }) => ({
      met: retryable?.value === (situation === 'transient'),
      text: retryable
        ? `“${retryable.quote}” says that a retry ${retryable.value ? 'can' : 'cannot'} help.`
        : 'nothing that reaches the agent says whether a retry can help.',
    })),
});

const readable = defineCheck({
  kind: 'error-message',
  params: z.strictObject({ outcomes }),
  run: (params, context) =>
    judgeOutcomes(context, params.outcomes, ({ explanation }) => ({
      met: explanation !== undefined,
      text: explanation ? `“${explanation}”` : "there is no sentence free of the backend's own codes.",
    })),
});

const recovery = defineCheck({
  kind: 'subagent-recovery',
  params: z.strictObject({ goals: z.array(z.enum(recoveryGoals)).min(1) }),
  run({ goals }, { workspace }) {
    const run = runRecovery(required(workspace.errors?.recovery, 'errors.recovery'));
    return tally(goals.map((goal) => run.goals[goal]));
  },
});

const payloadRun = ({ workspace }: CheckContext) =>
  runPayload(required(workspace.errors?.payload, 'errors.payload'));

const resultSize = defineCheck({
  kind: 'result-size',
  params: z.strictObject({}),
  run: (_, context) => tally([payloadRun(context).size]),
});

const resultAnswers = defineCheck({
  kind: 'result-answers',
  params: z.strictObject({ maxCalls: z.number().optional() }),
  run: ({ maxCalls }, context) =>
    tally(
      payloadRun(context).questions.map(({ question, ending, calls, verdict }) => ({
        met: ending === 'answered' && calls <= (maxCalls ?? calls),
        text: `“${question.text}” ${verdict}`,
      })),
    ),
});

export const errorsChecks: CheckKind[] = [
  flag,
  handling,
  retryAdvice,
  readable,
  recovery,
  resultSize,
  resultAnswers,
];
