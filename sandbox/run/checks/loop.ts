import { type CheckKind, defineCheck } from '../../labs/check-kind.ts';
import { listOf, quote } from '../../tools/wording.ts';
import { promptCaseSchema } from '../../workspace.ts';
import { z } from '../../zod.ts';
import { DEFAULT_MAX_TURNS, runAgentLoop, type Trace } from '../agent-loop.ts';
import { sameTools } from '../calls.ts';
import { createClient } from '../client.ts';
import { tally } from './outcome.ts';

function faultIn({ turns, ending, prompt }: Trace, mustAnswer: boolean): string | undefined {
  const failure = turns.at(-1)?.failure;
  if (failure) return `Turn ${turns.length} failed: ${failure.message}`;
  const called = [...new Set(turns.flatMap(({ calls }) => calls.map(({ tool }) => tool)))];
  if (mustAnswer && ending !== 'answered') {
    return `${quote(prompt.text)} was still calling ${listOf(called)} after ${turns.length} turns, with no answer.`;
  }
  if (!prompt.expected || sameTools(called, prompt.expected)) return undefined;
  return `${quote(prompt.text)} called ${listOf(called) || 'no tool'}; it needs ${listOf(prompt.expected) || 'no tool'}.`;
}

export const loopCalls: CheckKind = defineCheck({
  kind: 'loop-calls',
  params: z.strictObject({
    /** Run as well as the starter's own, and not shown beforehand. */
    prompts: z.array(promptCaseSchema).default([]),
    firstTurnOnly: z.boolean().default(false),
  }),
  needsEncoder: true,
  async run({ prompts, firstTurnOnly }, { workspace, starter, embed }) {
    const client = createClient({ mode: 'mock', embed });
    const maxTurns = firstTurnOnly ? 1 : DEFAULT_MAX_TURNS;
    const faults: (string | undefined)[] = [];
    for (const prompt of [...starter.prompts, ...prompts]) {
      faults.push(faultIn(await runAgentLoop(workspace, prompt, client, { maxTurns }), !firstTurnOnly));
    }
    return tally(
      faults,
      `All ${faults.length} prompts reached the expected tools${firstTurnOnly ? '' : ' and ended in an answer'}.`,
    );
  },
});
