import { counted } from '../../counted.ts';
import { InputError } from '../../input-error.ts';
import { type CheckKind, defineCheck } from '../../labs/check-kind.ts';
import { tally } from '../../labs/tally.ts';
import { quote } from '../../tools/wording.ts';
import type { Workspace } from '../../workspace.ts';
import { z } from '../../zod.ts';
import { controllers } from './features.ts';
import { type McpServerSetup, mcpServerSetupSchema, primitives, serverRequestSchema } from './schema.ts';
import type { ServerOutcome } from './simulate.ts';

const setupOf = (workspace: Workspace): McpServerSetup =>
  workspace.mcpServer ?? mcpServerSetupSchema.parse({});

/** Only what a check asks about is run: the setup's own requests and questions are left out by default. */
async function outcomeOf(
  setup: McpServerSetup,
  changes: Partial<McpServerSetup> = {},
): Promise<ServerOutcome> {
  const { simulateServer } = await import('./simulate.ts');
  return simulateServer({ ...setup, requests: [], exploration: undefined, ...changes });
}

const primitive = defineCheck({
  kind: 'mcp-primitive',
  params: z.strictObject({ expect: z.record(z.string(), z.enum(primitives)) }),
  async run({ expect }, { workspace }) {
    const { listed } = await outcomeOf(setupOf(workspace));
    return tally(
      Object.entries(expect).map(([name, wanted]) => {
        const kind = primitives.find((candidate) => listed[candidate].includes(name));
        const text = kind
          ? `${name} is a ${kind}. ${controllers[kind]}.`
          : `The server offers nothing called ${name}.`;
        return { met: kind === wanted, text };
      }),
    );
  },
});

const reply = defineCheck({
  kind: 'mcp-reply',
  params: z.strictObject({
    request: serverRequestSchema,
    outcome: z.enum(['result', 'tool-error', 'protocol-error']).default('result'),
    includes: z.array(z.string()).default([]),
  }),
  async run({ request, outcome, includes }, { workspace }) {
    const { requests } = await outcomeOf(setupOf(workspace), { requests: [request] });
    return tally(
      requests
        .flatMap(({ reply }) => reply ?? [])
        .map((found) => ({
          met: found.outcome === outcome && includes.every((text) => found.text.includes(text)),
          text: `${request.feature} gave a ${found.outcome.replace('-', ' ')}: ${quote(found.text)}.`,
        })),
    );
  },
});

const exploration = defineCheck({
  kind: 'mcp-exploration',
  params: z.strictObject({
    maxCalls: z.number(),
    /** Records added after the learner has finished, and questions in place of the setup's own. */
    addRecords: mcpServerSetupSchema.shape.records,
    questions: z.array(z.strictObject({ text: z.string(), lookingFor: z.string() })).optional(),
  }),
  async run({ maxCalls, addRecords, questions }, { workspace }) {
    const setup = setupOf(workspace);
    if (!setup.exploration)
      throw new InputError('This check needs `mcpServer.exploration` in the workspace.');
    const outcome = await outcomeOf(setup, {
      records: [...setup.records, ...addRecords],
      exploration: { ...setup.exploration, ...(questions && { questions }) },
    });
    return tally(
      outcome.searches.map(({ question, calls, found }) => ({
        met: found !== undefined && calls.length <= maxCalls,
        text: `${quote(question)}: ${found ? `found ${found}` : 'gave up'} after ${counted(calls.length, 'tool call')}.`,
      })),
    );
  },
});

const attached = defineCheck({
  kind: 'mcp-attached',
  params: z.strictObject({ maxTokens: z.number() }),
  async run({ maxTokens }, { workspace }) {
    const { attached, attachedTokens } = await outcomeOf(setupOf(workspace));
    const text =
      attached.length === 0
        ? 'No resource with a fixed URI is attached, so the conversation starts with none.'
        : `The attached resources take about ${attachedTokens} tokens; the limit is ${maxTokens}.`;
    return tally([{ met: attached.length > 0 && attachedTokens <= maxTokens, text }]);
  },
});

export const mcpServerChecks: CheckKind[] = [primitive, reply, exploration, attached];
