import { InputError } from '../input-error.ts';
import { type CheckContext, type CheckKind, defineCheck } from '../labs/check-kind.ts';
import { tally } from '../labs/tally.ts';
import { z } from '../zod.ts';
import { shortName } from './catalogue.ts';
import { delegateAll } from './delegate.ts';
import { describeDelegation } from './describe-delegation.ts';
import { rosterOf } from './roster.ts';
import { type AgentsSetup, COORDINATOR, callSchema, requestSchema } from './schema.ts';
import { describeCall, fateLabels, fates, stepIds, walkCall } from './walk.ts';

function setupOf({ workspace }: CheckContext): AgentsSetup {
  if (!workspace.agents) throw new InputError('This check needs an `agents` section in the workspace.');
  return workspace.agents;
}

const plain = (markdown: string): string => markdown.replaceAll('`', '');
const names = z.array(z.string());

const roster = defineCheck({
  kind: 'agent-roster',
  params: z.strictObject({
    agent: z.string().default(COORDINATOR),
    sees: names.default([]),
    lacks: names.default([]),
    /** The agent may see these and `sees`, and nothing else. */
    only: names.optional(),
  }),
  run({ agent, sees, lacks, only }, context) {
    const { sights, visible, failure } = rosterOf(setupOf(context), agent);
    if (failure) return { credit: 0, evidence: [plain(`${agent}: ${failure}`)] };
    const finding = (tool: string, wanted: boolean) => {
      const has = visible.includes(tool);
      const why = sights.find((sight) => sight.tool === tool)?.why ?? 'There is no such tool.';
      return {
        met: has === wanted,
        text: plain(`${agent} ${has ? 'sees' : 'does not see'} ${tool}. ${why}`),
      };
    };
    const extras = only ? visible.filter((tool) => !only.includes(tool) && !sees.includes(tool)) : [];
    const nothingElse = {
      met: extras.length === 0,
      text: `${agent} sees ${extras.length === 0 ? 'nothing outside its role' : `tools outside its role: ${extras.map(shortName).join(', ')}`}.`,
    };
    return tally([
      ...sees.map((tool) => finding(tool, true)),
      ...lacks.map((tool) => finding(tool, false)),
      ...(only ? [nothingElse] : []),
    ]);
  },
});

const rosterSize = defineCheck({
  kind: 'agent-roster-size',
  params: z.strictObject({ min: z.number().default(1), max: z.number() }),
  run({ min, max }, context) {
    const setup = setupOf(context);
    return tally(
      setup.subagents.map(({ name }) => {
        const count = rosterOf(setup, name).visible.length;
        return {
          met: count >= min && count <= max,
          text: `${name} sees ${count}; the range is ${min} to ${max} tools.`,
        };
      }),
    );
  },
});

const callFate = defineCheck({
  kind: 'agent-call',
  params: z.strictObject({
    calls: z.array(callSchema).min(1),
    fates: z.array(z.enum(fates)).min(1),
    decidedBy: z.enum(stepIds).optional(),
  }),
  run: (params, context) =>
    tally(
      params.calls.map((call) => {
        const { fate, decidedBy, reason } = walkCall(setupOf(context), call);
        return {
          met: params.fates.includes(fate) && (params.decidedBy ?? decidedBy) === decidedBy,
          text: `${call.agent}, ${describeCall(call)}: ${fateLabels[fate].toLowerCase()}. ${plain(reason)}`,
        };
      }),
    ),
});

const delegation = defineCheck({
  kind: 'agent-delegation',
  needsEncoder: true,
  params: z.strictObject({
    /** Defaults to the workspace's own. */
    requests: z.array(requestSchema).optional(),
    route: z.enum(['any', 'local', 'coordinator']).default('any'),
  }),
  async run({ requests, route }, context) {
    const runs = await delegateAll(setupOf(context), context.embed, requests);
    return tally(
      runs.map((run) => ({
        met:
          run.correct !== false &&
          run.walk?.fate === 'runs' &&
          (route === 'any' || (route === 'coordinator') === Boolean(run.handedTo)),
        text: `“${run.request.text}” ${describeDelegation(run)}`,
      })),
    );
  },
});

export const agentsChecks: CheckKind[] = [roster, rosterSize, callFate, delegation];
