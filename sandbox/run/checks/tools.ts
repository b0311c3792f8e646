import { type CheckKind, defineCheck } from '../../labs/check-kind.ts';
import type { ToolDefinition } from '../../tools/definition.ts';
import { validateValue } from '../../tools/json-schema.ts';
import { listOf } from '../../tools/wording.ts';
import { z } from '../../zod.ts';
import { tally } from './outcome.ts';

export const toolFlag: CheckKind = defineCheck({
  kind: 'tool-flag',
  params: z.strictObject({
    tools: z.array(z.string()).min(1),
    flag: z.enum(['strict', 'defer_loading']),
    on: z.boolean(),
  }),
  run({ tools, flag, on }, { workspace }) {
    const faults = tools.map((name) => {
      const tool = workspace.tools.find((candidate) => candidate.name === name);
      if (!tool) return `${name} is missing.`;
      return (tool[flag] === true) === on ? undefined : `${flag} is ${on ? 'off' : 'on'} for ${name}.`;
    });
    return tally(faults, `${flag} is ${on ? 'on' : 'off'} for ${listOf(tools)}.`);
  },
});

const inputsSchema = z.array(z.strictObject({ tool: z.string(), input: z.unknown(), valid: z.boolean() }));

function inputFault(
  { tool, input, valid }: z.infer<typeof inputsSchema>[number],
  tools: ToolDefinition[],
): string | undefined {
  const [problem] = validateValue(tools.find(({ name }) => name === tool)?.input_schema ?? {}, input);
  if (valid) return problem && `${tool} no longer accepts ${JSON.stringify(input)}. ${problem.message}`;
  return problem ? undefined : `${tool} now accepts ${JSON.stringify(input)}.`;
}

export const toolsKept: CheckKind = defineCheck({
  kind: 'tools-kept',
  params: z.strictObject({ inputs: inputsSchema.default([]) }),
  run({ inputs }, { workspace, starter }) {
    const names = new Set(workspace.tools.map(({ name }) => name));
    const removed = starter.tools.map(({ name }) =>
      names.has(name) ? undefined : `${name} has been removed.`,
    );
    return tally(
      [...removed, ...inputs.map((input) => inputFault(input, workspace.tools))],
      `Every tool is still there${inputs.length > 0 ? ', and accepts and refuses the same inputs' : ''}.`,
    );
  },
});
