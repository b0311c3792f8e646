import { type CheckKind, defineCheck } from '../../labs/check-kind.ts';
import { type Finding, tally } from '../../labs/tally.ts';
import type { Workspace } from '../../workspace.ts';
import { z } from '../../zod.ts';
import { scopes, viewerIds, viewers } from './definition.ts';
import { fieldsOf } from './entry.ts';
import { absent, type Resolution, statuses } from './resolve.ts';
import { mcpConfigSetupSchema } from './schema.ts';
import type { ConfigOutcome } from './simulate.ts';

async function outcomeFor(workspace: Workspace): Promise<ConfigOutcome> {
  const { simulateConfig } = await import('./simulate.ts');
  return simulateConfig(workspace.mcpConfig ?? mcpConfigSetupSchema.parse({}));
}

const expectationSchema = z.strictObject({
  viewer: z.enum(viewerIds),
  server: z.string(),
  /** Any one of these. By default the server must load, or wait only for approval. */
  status: z.array(z.enum(statuses)).default(['loaded', 'pending']),
  scope: z.enum(scopes).optional(),
  /** Expanded values by dotted field, such as `headers.Authorization`. `null` means that the field is absent. */
  values: z.record(z.string(), z.string().nullable()).default({}),
});

function judge(expected: z.infer<typeof expectationSchema>, found: Resolution): Finding {
  const subject = `${viewers[expected.viewer].label}: ${found.name} is ${found.status}`;
  if (!expected.status.includes(found.status)) return { met: false, text: `${subject}. ${found.reason}` };
  if (expected.scope && expected.scope !== found.scope) {
    return { met: false, text: `${subject}, but the definition in use is the one at ${found.scope} scope.` };
  }
  // Header names are not case-sensitive.
  const comparable = (field: string): string => (field.startsWith('headers.') ? field.toLowerCase() : field);
  const values = new Map(fieldsOf(found.entry).map(({ field, value }) => [comparable(field), value]));
  const wrong = Object.entries(expected.values).flatMap(([field, wanted]) => {
    const value = values.get(comparable(field)) ?? null;
    return value === wanted ? [] : [`${field} is ${value === null ? 'missing' : `"${value}"`}`];
  });
  if (wrong.length === 0) return { met: true, text: `${subject}. ${found.reason}` };
  const warnings = found.notes.filter(({ severity }) => severity !== 'info').map(({ message }) => message);
  return { met: false, text: [`${subject}, but ${wrong.join(' and ')}.`, ...warnings].join(' ') };
}

const resolves = defineCheck({
  kind: 'mcp-resolves',
  params: z.strictObject({ expect: z.array(expectationSchema).min(1) }),
  async run({ expect }, { workspace }) {
    const { views, commands } = await outcomeFor(workspace);
    const { credit, evidence } = tally(
      expect.map((expected) => {
        const found = views[expected.viewer].find(({ name }) => name === expected.server);
        return judge(expected, found ?? absent(expected.server));
      }),
    );
    const failures = commands
      .filter(({ ok }) => !ok && credit < 1)
      .map(({ output }) => `A command failed: ${output}`);
    return { credit, evidence: [...evidence, ...failures] };
  },
});

const noSecrets = defineCheck({
  kind: 'mcp-no-secrets',
  params: z.strictObject({ secrets: z.array(z.string()).default([]) }),
  async run({ secrets }, { workspace }) {
    const { leaks, committedFile } = await outcomeFor(workspace);
    const evidence = [
      ...leaks.map(({ field, reason }) => `${field} ${reason}.`),
      ...secrets
        .filter((secret) => committedFile.includes(secret))
        .map((secret) => `.mcp.json contains ${secret}.`),
    ];
    return evidence.length > 0
      ? { credit: 0, evidence }
      : { credit: 1, evidence: ['.mcp.json holds no literal credential.'] };
  },
});

export const mcpConfigChecks: CheckKind[] = [resolves, noSecrets];
