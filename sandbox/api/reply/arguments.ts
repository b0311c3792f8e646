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

type Input = PlannedCall['input'];

const isIdentifier = (name: string): boolean => /(^id|_id|Id|number|ref|reference|code)$/.test(name);

/** An identifier that an earlier call used under another name, as when an order id is offered as a tracking number. */
const isBorrowed = (name: string, value: unknown, earlier: { input: Input }[]): boolean =>
  isIdentifier(name) &&
  earlier.some(({ input }) => input[name] !== value && Object.values(input).includes(value));

/** Whether a call in a batch probably needs the result of one before it. */
export const dependsOnEarlier = (calls: PlannedCall[]): boolean =>
  calls.some(({ input }, index) =>
    Object.entries(input).some(([name, value]) => isBorrowed(name, value, calls.slice(0, index))),
  );

/** Identifiers that were weak guesses from the prompt, so that a value in a result is better. */
const doubtfulIn = ({ input }: PlannedCall, finished: FinishedCall[]): string[] =>
  Object.keys(input).filter(
    (name) =>
      isBorrowed(name, input[name], finished) || (isIdentifier(name) && !/\d/.test(String(input[name]))),
  );

/** Fills values that the prompt lacks from earlier calls and their results, latest first. */
export function withValuesFromResults(
  call: PlannedCall,
  tool: ApiTool,
  finished: FinishedCall[],
): PlannedCall {
  // A second call to one tool is meant to differ from the first, so it keeps what the prompt gave it.
  const isRepeat = finished.some((earlier) => earlier.tool === call.tool);
  const wanted = [...call.missing, ...(isRepeat ? [] : doubtfulIn(call, finished))];
  if (wanted.length === 0) return call;
  const known = finished
    .filter(({ failed }) => !failed)
    .toReversed()
    .flatMap(({ result, input }) => [...namedValues([parsedResult(result), input])]);
  const fits = (name: string, value: unknown): boolean =>
    !validateValue(tool.input_schema ?? {}, { ...call.input, [name]: value }).some(
      ({ path }) => path.split('.')[0] === name,
    );
  const found = wanted.flatMap((name): [string, unknown][] => {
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
