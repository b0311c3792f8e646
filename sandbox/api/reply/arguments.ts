import type { PlannedCall } from '../../selector/types.ts';
import { validateValue } from '../../tools/json-schema.ts';
import type { ApiTool } from '../request.ts';
import type { FinishedCall } from './task.ts';

const plain = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '');

/** Each value in a JSON result, under its own key and under its parent's key joined to it (`customer.id`). */
function* namedValues(root: unknown): Generator<[string, unknown]> {
  const queue: [unknown, string][] = [[root, '']];
  for (const [value, parent] of queue) {
    if (typeof value !== 'object' || value === null) continue;
    for (const [key, child] of Object.entries(value)) {
      yield [plain(key), child];
      yield [plain(parent.replace(/s$/, '') + key), child];
      queue.push([child, Array.isArray(value) ? parent : key]);
    }
  }
}

function parsedResult(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Fills required values that the prompt lacks from earlier calls and their results, latest first. */
export function withValuesFromResults(
  call: PlannedCall,
  tool: ApiTool,
  finished: FinishedCall[],
): PlannedCall {
  if (call.missing.length === 0) return call;
  const known = finished
    .filter(({ failed }) => !failed)
    .toReversed()
    .flatMap(({ result, input }) => [...namedValues([parsedResult(result), input])]);
  const fits = (name: string, value: unknown): boolean =>
    !validateValue(tool.input_schema ?? {}, { ...call.input, [name]: value }).some(
      ({ path }) => path.split('.')[0] === name,
    );
  const found = call.missing.flatMap((name): [string, unknown][] => {
    const match = known.find(([key, value]) => key === plain(name) && fits(name, value));
    return match ? [[name, match[1]]] : [];
  });
  const values = Object.fromEntries(found);
  return {
    tool: call.tool,
    input: { ...call.input, ...values },
    missing: call.missing.filter((name) => !Object.hasOwn(values, name)),
  };
}
