import { counted } from '../counted.ts';
import { type CheckKind, defineCheck } from '../labs/check-kind.ts';
import { type Finding, tally } from '../labs/tally.ts';
import { listOf, quote } from '../tools/wording.ts';
import type { Workspace } from '../workspace.ts';
import { z } from '../zod.ts';
import { type BuiltinsSetup, builtInTools, builtinsSetupSchema } from './schema.ts';
import type { Session, Step } from './session.ts';

const setupOf = (workspace: Workspace): BuiltinsSetup => workspace.builtins ?? builtinsSetupSchema.parse({});

async function sessionOf(workspace: Workspace): Promise<Session> {
  const { runSession } = await import('./session.ts');
  return runSession(setupOf(workspace));
}

const tool = z.enum(builtInTools);
const paths = z.array(z.string());
const without = (items: string[], others: string[]): string[] =>
  items.filter((item) => !others.includes(item));

const finds = defineCheck({
  kind: 'builtins-finds',
  params: z.strictObject({ tool, files: paths.min(1), maxOthers: z.number().default(0) }),
  async run({ tool, files, maxOthers }, { workspace }) {
    const { steps } = await sessionOf(workspace);
    const [best] = steps
      .map((step, index) => ({
        step,
        call: `Call ${index + 1}`,
        missing: without(files, step.paths).length,
        others: without(step.paths, files),
      }))
      .filter(({ step, missing }) => step.tool === tool && missing < files.length)
      .sort((a, b) => a.missing - b.missing || a.others.length - b.others.length);
    if (!best)
      return { credit: 0, evidence: ['No call of the right tool returned any of the files asked for.'] };
    const { call, missing, others } = best;
    const found = `${call} returned ${files.length - missing} of the ${counted(files.length, 'file')} asked for`;
    if (missing > 0) return { credit: 0, evidence: [`${found}.`] };
    if (others.length <= maxOthers) return { credit: 1, evidence: [`${found}.`] };
    return {
      credit: 0.5,
      evidence: [`${found}, among ${counted(others.length, 'other')}: ${listOf(others)}.`],
    };
  },
});

const marked = defineCheck({
  kind: 'builtins-marked',
  params: z.strictObject({ files: paths.min(1), optional: paths.default([]) }),
  async run({ files, optional }, { workspace }) {
    const { steps } = await sessionOf(workspace);
    const answer = setupOf(workspace).marked ?? [];
    const shown = steps.filter((step) => step.tool !== 'Glob').flatMap((step) => step.paths);
    const right = files.filter((file) => answer.includes(file));
    const unsupported = without(right, shown);
    const wrong = without(answer, [...files, ...optional]);
    const evidence = [`${right.length} of the ${counted(files.length, 'file')} asked for are marked.`];
    if (unsupported.length > 0)
      evidence.push(`Marked, but no Grep or Read shows it: ${listOf(unsupported)}.`);
    if (wrong.length > 0) evidence.push(`Marked wrongly: ${listOf(wrong)}.`);
    return { credit: (right.length - unsupported.length) / (files.length + wrong.length), evidence };
  },
});

const budget = defineCheck({
  kind: 'builtins-budget',
  params: z.strictObject({ maxCalls: z.number().optional() }),
  async run({ maxCalls }, { workspace }) {
    const { steps, tokens } = await sessionOf(workspace);
    const { budget } = setupOf(workspace);
    const calls = {
      met: steps.length <= (maxCalls ?? 0),
      text: `${counted(steps.length, 'call')}; the limit is ${maxCalls}.`,
    };
    return tally([
      {
        met: steps.length > 0 && tokens <= budget,
        text: `About ${tokens} tokens of context; the budget is ${budget}.`,
      },
      ...(maxCalls === undefined ? [] : [calls]),
    ]);
  },
});

function compareFile(path: string, expected: string, actual: string): Finding {
  const [wanted, found] = [expected.trimEnd().split('\n'), actual.trimEnd().split('\n')];
  const lines = wanted.length > found.length ? wanted : found;
  const line = lines.findIndex((_, index) => wanted[index]?.trimEnd() !== found[index]?.trimEnd());
  if (line < 0) return { met: true, text: `${path} is as it should be.` };
  const text = found[line];
  const fault =
    text === undefined
      ? `ends early, at line ${line}`
      : `is wrong at line ${line + 1}, which reads ${quote(text)}`;
  return { met: false, text: `${path} ${fault}.` };
}

const fileEnds = defineCheck({
  kind: 'builtins-files',
  params: z.strictObject({
    /** By path, the replacements that turn the starting text into the one wanted. */
    files: z.record(z.string(), z.array(z.tuple([z.string(), z.string()]))),
  }),
  async run({ files }, { workspace }) {
    const session = await sessionOf(workspace);
    return tally(
      Object.entries(files).map(([path, replacements]) => {
        const actual = session.files.get(path) ?? '';
        const start = session.changes.find((change) => change.path === path)?.before ?? actual;
        const expected = replacements.reduce((text, [from, to]) => text.replaceAll(from, () => to), start);
        return compareFile(path, expected, actual);
      }),
    );
  },
});

const clean = defineCheck({
  kind: 'builtins-clean',
  params: z.strictObject({ mayChange: paths.default([]) }),
  async run({ mayChange }, { workspace }) {
    const { steps, changes } = await sessionOf(workspace);
    const faults = [
      ...steps.flatMap(({ isError, text }, index) => (isError ? [`Call ${index + 1} failed: ${text}`] : [])),
      ...steps.flatMap(({ tool }, index) =>
        tool === 'Outside' ? [`Step ${index + 1} is not the agent's work.`] : [],
      ),
      ...without(
        changes.map(({ path }) => path),
        mayChange,
      ).map((path) => `${path} changed, and should not have.`),
    ];
    return faults.length > 0
      ? { credit: 0, evidence: faults }
      : { credit: 1, evidence: ['No call failed, and no other file changed.'] };
  },
});

const uses = defineCheck({
  kind: 'builtins-uses',
  params: z.strictObject({
    file: z.string(),
    inOrder: z.array(tool).min(1),
    never: z.array(tool).default([]),
  }),
  async run({ file, inOrder, never }, { workspace }) {
    const { steps } = await sessionOf(workspace);
    const used = steps.filter((step) => step.paths.includes(file)).map((step) => step.tool);
    const reached = used.reduce((count, name) => (name === inOrder[count] ? count + 1 : count), 0);
    const met = reached === inOrder.length && !never.some((name) => used.includes(name));
    return tally([{ met, text: `Calls that succeeded on ${file}: ${used.join(', then ') || 'none'}.` }]);
  },
});

const result = defineCheck({
  kind: 'builtins-result',
  params: z.strictObject({
    /** Counted from 1; the last call by default. */
    call: z.number().int().positive().optional(),
    isError: z.boolean().default(false),
    includes: z.array(z.string()).default([]),
    excludes: z.array(z.string()).default([]),
  }),
  async run({ call = 0, isError, includes, excludes }, { workspace }) {
    const step: Step | undefined = (await sessionOf(workspace)).steps.at(call - 1);
    if (!step) return { credit: 0, evidence: ['There is no such call.'] };
    const holds = (text: string): boolean => step.text.includes(text);
    const met = step.isError === isError && includes.every(holds) && !excludes.some(holds);
    return tally([
      { met, text: `${step.tool} ${step.isError ? 'failed with' : 'returned'} ${quote(step.text)}.` },
    ]);
  },
});

export const builtinsChecks: CheckKind[] = [finds, marked, budget, fileEnds, clean, uses, result];
