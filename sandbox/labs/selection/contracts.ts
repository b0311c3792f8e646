import { counted } from '../../counted.ts';
import type { ToolDefinition } from '../../tools/definition.ts';
import { isObject } from '../../tools/json.ts';
import { validateValue } from '../../tools/json-schema.ts';
import { z } from '../../zod.ts';
import { type CheckKind, defineCheck } from '../check-kind.ts';
import { type Finding, tally } from '../tally.ts';
import { judgeRole } from './players.ts';

const inputs = z.array(z.record(z.string(), z.unknown())).default([]);
const contractSchema = z.strictObject({ role: z.string(), accepts: inputs, refuses: inputs });

function tryInput({ name, input_schema }: ToolDefinition, input: unknown, isWanted: boolean): Finding {
  const [problem] = validateValue(input_schema, input);
  const text = `${name} ${problem ? 'refuses' : 'accepts'} ${JSON.stringify(input)}`;
  if (isWanted === !problem) return { met: true, text: `${text}.` };
  return { met: false, text: problem ? `${text}. ${problem.message}` : `${text}, which it should refuse.` };
}

export const schemaInputs: CheckKind = defineCheck({
  kind: 'schema-inputs',
  params: z.strictObject({ contracts: z.array(contractSchema).min(1) }),
  run: ({ contracts }, context) =>
    tally(
      contracts.flatMap(({ role, accepts, refuses }) =>
        judgeRole(role, context, (tool) => [
          ...accepts.map((input) => tryInput(tool, input, true)),
          ...refuses.map((input) => tryInput(tool, input, false)),
        ]),
      ),
    ),
});

export const inputExamples: CheckKind = defineCheck({
  kind: 'input-examples',
  params: z.strictObject({
    role: z.string(),
    atLeast: z.number().int().positive().default(1),
    /** Optional parameters that one example must show and another must leave out. */
    withAndWithout: z.array(z.string()).default([]),
  }),
  run({ role, atLeast, withAndWithout }, context) {
    function judge({ name, input_schema, input_examples }: ToolDefinition): Finding[] {
      const given: unknown[] = Array.isArray(input_examples) ? input_examples : [];
      const valid = given
        .filter(isObject)
        .filter((example) => validateValue(input_schema, example).length === 0);
      const count = new Set(valid.map((example) => JSON.stringify(example))).size;
      const shows = (key: string, isPresent: boolean): Finding => {
        const met = valid.some((example) => Object.hasOwn(example, key) === isPresent);
        return { met, text: `${met ? 'An' : 'No'} example ${isPresent ? 'shows' : 'leaves out'} ${key}.` };
      };
      return [
        {
          met: count >= atLeast,
          text: `${name} has ${counted(count, 'different, valid example')} in input_examples, and needs ${atLeast}.`,
        },
        ...given.flatMap((example, index) =>
          validateValue(input_schema, example)
            .slice(0, 1)
            .map(({ message }) => ({
              met: false,
              text: `Example ${index + 1} breaks the schema. ${message}`,
            })),
        ),
        ...withAndWithout.flatMap((key) => [shows(key, true), shows(key, false)]),
      ];
    }
    return tally(judgeRole(role, context, judge));
  },
});
