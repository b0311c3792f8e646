import { InputError, messageOf } from '../../../sandbox/input-error.ts';
import { limits } from '../../../sandbox/limits.ts';
import { assertNesting, assertSize } from '../../../sandbox/read-json.ts';
import { toolDefinitionSchema } from '../../../sandbox/tools/definition.ts';
import { quote } from '../../../sandbox/tools/wording.ts';
import { z } from '../../../sandbox/zod.ts';

const SHAPE = '{id, prompt, system?, tools, expected: [names], arguments?}';
const NEWLINE = 10;

const caseSchema = z.object(
  {
    id: z.union([z.string(), z.number()], 'must be text or a number').nullish(),
    prompt: z.string('must be text').regex(/\S/, 'must not be empty'),
    system: z.string('must be text').nullish(),
    tools: z
      .array(toolDefinitionSchema, 'must be a list of tool definitions')
      .max(limits.tools, `holds more than the limit of ${limits.tools} tools`),
    expected: z.array(
      z.string('must be a tool name'),
      'must be a list of tool names, or [] for an answer in text',
    ),
    arguments: z.record(z.string(), z.unknown(), 'must be an object').nullish(),
  },
  'must be an object',
);

export type EvalCase = z.infer<typeof caseSchema> & { line: number };

function parseLine(text: string, place: string): unknown {
  assertSize(text.length, place);
  if (text.includes('\0')) {
    throw new InputError(
      `${place} holds NUL characters, so the file is probably UTF-16 or binary. Save it as UTF-8.`,
    );
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `${place} is not valid JSON: ${messageOf(error)}. Write one whole case on each line, with no list, comment or code fence around them.`,
    );
  }
}

function readCase(text: string, line: number): EvalCase {
  const place = `Line ${line}`;
  const value = parseLine(text, place);
  assertNesting(value, place);
  const { data, error } = caseSchema.safeParse(value);
  if (!data) {
    const { path = [], message } = error.issues[0] ?? {};
    throw new InputError(
      `${place}: ${path.join('.') || 'the case'} ${message?.replace(/^Invalid input:/, 'is wrong:')}. A line is ${SHAPE}.`,
    );
  }
  const unknown = data.expected.find((name) => !data.tools.some((tool) => tool.name === name));
  if (unknown !== undefined) {
    throw new InputError(
      `${place} expects ${quote(unknown)}, which is not among its tools. Correct the name, or write [] for an answer in text.`,
    );
  }
  return { ...data, line };
}

/** Parses one line at a time, so that only the file's bytes stay in memory. */
export function* casesIn(bytes: Uint8Array): Generator<EvalCase> {
  const decoder = new TextDecoder();
  for (let start = 0, line = 1; start < bytes.length; line++) {
    const found = bytes.indexOf(NEWLINE, start);
    const end = found < 0 ? bytes.length : found;
    const text = decoder.decode(bytes.subarray(start, end)).trim();
    if (text) yield readCase(text, line);
    start = end + 1;
  }
}
