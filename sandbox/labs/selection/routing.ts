import { counted } from '../../counted.ts';
import { createClient } from '../../run/client.ts';
import { runSuite, type SuiteResult } from '../../run/suite.ts';
import { toolRefusals } from '../../tools/refusals.ts';
import { listOf, quote } from '../../tools/wording.ts';
import { type PromptCase, promptCaseSchema, type Workspace } from '../../workspace.ts';
import { z } from '../../zod.ts';
import { type CheckContext, type CheckKind, type CheckOutcome, defineCheck } from '../check-kind.ts';
import { resolveExpected } from '../roles.ts';
import { tally } from '../tally.ts';
import { argumentMismatches } from './arguments.ts';
import { castIn } from './players.ts';

/** Prompts go through the mock API, as they do in the panel, so that the two cannot disagree. */
async function route(
  prompts: PromptCase[],
  settings: Partial<Workspace>,
  context: CheckContext,
): Promise<SuiteResult[]> {
  const cast = castIn(context);
  const workspace = {
    ...context.workspace,
    ...settings,
    prompts: prompts.map((prompt) => resolveExpected(prompt, cast)),
  };
  return (await runSuite(workspace, createClient({ mode: 'mock', embed: context.embed }))).results;
}

function refusalOf({ workspace }: CheckContext): CheckOutcome | undefined {
  const [refusal] = toolRefusals(workspace.tools);
  return (
    refusal && {
      credit: 0,
      evidence: [`The API would refuse these tools, so no request ran: ${refusal.message}`],
    }
  );
}

const namesOf = (tools: string[] = []): string => listOf([...new Set(tools)]) || 'no tool';
const calledIn = ({ calls }: SuiteResult): string => namesOf(calls.map(({ tool }) => tool));
const isRight = ({ correct, prompt, calls }: SuiteResult): boolean =>
  correct === true && argumentMismatches(prompt, calls).length === 0;

function describe(result: SuiteResult): string {
  const { prompt, calls, correct, failure } = result;
  if (failure) return `${quote(prompt.text)} got no reply: ${failure.message}`;
  const went = `${quote(prompt.text)} went to ${calledIn(result)}`;
  if (!correct) return `${went}; it needs ${namesOf(prompt.expected)}.`;
  return `${[went, ...argumentMismatches(prompt, calls)].join('; ')}.`;
}

export const visibleRouting: CheckKind = defineCheck({
  kind: 'visible-routing',
  params: z.strictObject({}),
  needsEncoder: true,
  async run(_, context) {
    const refusal = refusalOf(context);
    if (refusal) return refusal;
    const prompts = context.starter.prompts.filter(({ expected }) => expected);
    const results = await route(prompts, {}, context);
    return tally(results.map((result) => ({ met: isRight(result), text: describe(result) })));
  },
});

const groupSchema = z.strictObject({
  /** Completes "requests …", as in "about a late parcel". The evidence gives this, and never a prompt. */
  about: z.string(),
  expected: z.array(z.string()),
  arguments: promptCaseSchema.shape.arguments,
  prompts: z.array(z.string()).min(1),
});

function describeMisses(about: string, results: SuiteResult[]): string[] {
  const missed = results.filter((result) => !isRight(result));
  const fates = missed.map((result) =>
    result.correct
      ? 'had a wrong argument'
      : `went to ${calledIn(result)} instead of ${namesOf(result.prompt.expected)}`,
  );
  return [...new Set(fates)].map(
    (fate) =>
      `Of ${counted(results.length, 'request')} ${about}, ${fates.filter((other) => other === fate).length} ${fate}.`,
  );
}

export const unseenRouting: CheckKind = defineCheck({
  kind: 'unseen-routing',
  params: z.strictObject({
    groups: z.array(groupSchema).min(1),
    /** The share that must go right. Below 1, because the mock misreads a sound description now and then. */
    share: z.number().positive().max(1).default(0.8),
    /** Leaves out the learner's system prompt, so that only the definitions can earn the credit. */
    starterSystem: z.boolean().default(false),
    /** Asks only which tool wins, for groups that expect one. The mock is surer of that than of whether to call. */
    forceCall: z.boolean().default(false),
  }),
  needsEncoder: true,
  async run({ groups, share, starterSystem, forceCall }, context) {
    const refusal = refusalOf(context);
    if (refusal) return refusal;
    const { system } = starterSystem ? context.starter : context.workspace;
    const all: SuiteResult[] = [];
    const misses: string[] = [];
    for (const { about, prompts, ...wanted } of groups) {
      const type = forceCall && wanted.expected.length > 0 ? 'any' : 'auto';
      const results = await route(
        prompts.map((text) => ({ text, ...wanted })),
        { system, toolChoices: [{ type }] },
        context,
      );
      all.push(...results);
      misses.push(...describeMisses(about, results));
    }
    const right = all.filter(isRight).length;
    const needed = Math.max(1, Math.round(share * all.length));
    const aside =
      system === context.workspace.system ? [] : ['They ran without your changes to the system prompt.'];
    return {
      credit: Math.min(1, right / needed),
      evidence: [
        `${right} of ${all.length} unseen requests went right, and a pass needs ${needed}.`,
        ...aside,
        ...misses,
      ],
    };
  },
});
