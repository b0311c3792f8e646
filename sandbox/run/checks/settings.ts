import { type CheckKind, defineCheck } from '../../labs/check-kind.ts';
import { toolChoiceSchema } from '../../workspace.ts';
import { z } from '../../zod.ts';
import { firstError } from '../first-error.ts';
import { choiceForTurn } from '../request-body.ts';
import { verdict } from './verdict.ts';

export const requestAccepted: CheckKind = defineCheck({
  kind: 'request-accepted',
  params: z.strictObject({}),
  run(_, { workspace }) {
    const error = firstError(workspace);
    return verdict(
      !error,
      error ? `Turn ${error.turn} gets a ${error.status}: ${error.message}` : 'The API accepts every turn.',
    );
  },
});

export const toolChoice: CheckKind = defineCheck({
  kind: 'tool-choice',
  params: z.strictObject({
    turn: z.int().positive().default(1),
    types: z.array(toolChoiceSchema.shape.type).min(1),
    name: z.string().optional(),
    singleCall: z.boolean().default(false),
  }),
  run({ turn, types, name, singleCall }, { workspace }) {
    const choice = choiceForTurn(workspace.toolChoices, turn - 1);
    const passed =
      types.includes(choice.type) &&
      (!name || choice.name === name) &&
      (!singleCall || choice.disable_parallel_tool_use === true);
    return verdict(passed, `Turn ${turn} sends tool_choice ${JSON.stringify(choice)}.`);
  },
});

export const systemNamesTool: CheckKind = defineCheck({
  kind: 'system-names-tool',
  params: z.strictObject({ tool: z.string() }),
  run({ tool }, { workspace }) {
    const named = workspace.system.toLowerCase().includes(tool.toLowerCase());
    return verdict(named, `The system prompt ${named ? 'names' : 'never names'} ${tool}.`);
  },
});
