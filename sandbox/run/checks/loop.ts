import { type CheckKind, defineCheck } from '../../labs/check-kind.ts';
import { type Finding, tally } from '../../labs/tally.ts';
import { listOf, quote } from '../../tools/wording.ts';
import { promptCaseSchema } from '../../workspace.ts';
import { z } from '../../zod.ts';
import { DEFAULT_MAX_TURNS, runAgentLoop, type Trace } from '../agent-loop.ts';
import { sameTools } from '../calls.ts';
import { createClient } from '../client.ts';

function findingFor({ turns, ending, prompt }: Trace, mustAnswer: boolean): Finding {
  const subject = quote(prompt.text);
  const failure = turns.at(-1)?.failure;
  if (failure) return { met: false, text: `${subject} was refused on turn ${turns.length}.` };
  const called = [...new Set(turns.flatMap(({ calls }) => calls.map(({ tool }) => tool)))];
  const happened = `${subject} called ${listOf(called) || 'no tool'}`;
  if (mustAnswer && ending !== 'answered') {
    return { met: false, text: `${happened}, and had no answer after ${turns.length} turns.` };
  }
  if (!prompt.expected || sameTools(called, prompt.expected)) return { met: true, text: `${happened}.` };
  return { met: false, text: `${happened}; it needs ${listOf(prompt.expected) || 'no tool'}.` };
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
    const findings: Finding[] = [];
    for (const prompt of [...starter.prompts, ...prompts]) {
      findings.push(findingFor(await runAgentLoop(workspace, prompt, client, { maxTurns }), !firstTurnOnly));
    }
    return tally(findings);
  },
});
