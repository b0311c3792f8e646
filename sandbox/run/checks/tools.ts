import { type CheckKind, defineCheck } from '../../labs/check-kind.ts';
import { type Finding, tally } from '../../labs/tally.ts';
import { validateValue } from '../../tools/json-schema.ts';
import { listOf } from '../../tools/wording.ts';
import { z } from '../../zod.ts';

export const toolFlag: CheckKind = defineCheck({
  kind: 'tool-flag',
  params: z.strictObject({
    tools: z.array(z.string()).min(1),
    flag: z.enum(['strict', 'defer_loading']),
    on: z.boolean(),
  }),
  run({ tools, flag, on }, { workspace }) {
    const findings = tools.map((name): Finding => {
      const tool = workspace.tools.find((candidate) => candidate.name === name);
      if (!tool) return { met: false, text: `${name} is missing.` };
      return {
        met: (tool[flag] === true) === on,
        text: `${flag} is ${tool[flag] === true ? 'on' : 'off'} for ${name}.`,
      };
    });
    return tally(findings);
  },
});

export const toolsKept: CheckKind = defineCheck({
  kind: 'tools-kept',
  params: z.strictObject({
    inputs: z.array(z.strictObject({ tool: z.string(), input: z.unknown(), valid: z.boolean() })).default([]),
  }),
  run({ inputs }, { workspace, starter }) {
    const schemas = new Map(workspace.tools.map(({ name, input_schema }) => [name, input_schema]));
    const removed = starter.tools.map(({ name }) => name).filter((name) => !schemas.has(name));
    const kept = removed.length === 0;
    return tally([
      { met: kept, text: kept ? 'Every tool is still there.' : `Removed or renamed: ${listOf(removed)}.` },
      ...inputs.map(({ tool, input, valid }): Finding => {
        const accepts = validateValue(schemas.get(tool), input).length === 0;
        return {
          met: accepts === valid,
          text: `${tool} ${accepts ? 'accepts' : 'refuses'} ${JSON.stringify(input)}.`,
        };
      }),
    ]);
  },
});
