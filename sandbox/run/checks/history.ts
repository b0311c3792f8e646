import { type CheckKind, defineCheck } from '../../labs/check-kind.ts';
import { tally } from '../../labs/tally.ts';
import { isObject, type JsonObject } from '../../tools/json.ts';
import type { Workspace } from '../../workspace.ts';
import { z } from '../../zod.ts';
import { verdict } from './verdict.ts';

/** Reads the history loosely, so that one fault does not cost the credit for every other repair. */
const blocksIn = ({ messages }: Workspace, type: string): JsonObject[] =>
  messages
    .flatMap(({ content }): unknown[] => (Array.isArray(content) ? content : []))
    .filter(isObject)
    .filter((block) => block.type === type);

export const historyKept: CheckKind = defineCheck({
  kind: 'history-kept',
  params: z.strictObject({}),
  run(_, { workspace, starter }) {
    const calls = blocksIn(workspace, 'tool_use');
    const findings = blocksIn(starter, 'tool_use').map(({ id, name }) => {
      const met = calls.some((call) => call.id === id && call.name === name);
      return { met, text: `The call ${id} to ${name} is ${met ? 'still in' : 'gone from'} the history.` };
    });
    return tally(findings);
  },
});

export const historyResult: CheckKind = defineCheck({
  kind: 'history-result',
  params: z.strictObject({ id: z.string(), isError: z.boolean(), includes: z.array(z.string()).default([]) }),
  run({ id, isError, includes }, { workspace }) {
    const result = blocksIn(workspace, 'tool_result').find((block) => block.tool_use_id === id);
    if (!result) return verdict(false, `No tool_result answers ${id}.`);
    const content = JSON.stringify(result.content ?? '');
    const marked = result.is_error === true || result.status === 'failed';
    const state = `The result for ${id} is ${marked ? '' : 'not '}marked as an error`;
    if (marked !== isError) return verdict(false, `${state}.`);
    if (!/\p{L}/u.test(content)) return verdict(false, `${state}, but says nothing.`);
    const lost = includes.find((text) => !content.includes(text));
    return verdict(
      !lost,
      lost ? `The result for ${id} has lost the value ${lost}.` : `${state}, and says what happened.`,
    );
  },
});
