import { boundedList } from '../bounded-list.ts';
import { z } from '../zod.ts';

export const categories = ['transient', 'validation', 'business', 'permission'] as const;
export const situations = ['success', 'empty', ...categories] as const;
const reportParts = ['findings', 'gaps', 'category', 'attempts', 'alternatives'] as const;
const pageSignals = ['more', 'total', 'cursor'] as const;

export const MAX_ATTEMPTS = 10;
const MAX_ITEMS = 30;
const MAX_RECORDS = 1000;

export const toolResultSchema = z.object({
  isError: z.boolean().default(false),
  text: z.string().default(''),
  /** As typed, so that half-written JSON can be saved. */
  structuredContent: z.string().default(''),
});

/** One thing that can happen behind the tool. The agent sees none of it but the request and its own call. */
export const outcomeSchema = z.object({
  id: z.string(),
  title: z.string(),
  request: z.string(),
  tool: z.string(),
  input: z.record(z.string(), z.unknown()).default({}),
  /** What the backend answered, word for word. */
  upstream: z.string(),
  /** What that answer means, for the learner. */
  meaning: z.string().default(''),
  situation: z.enum(situations),
  /** What a result must mention, in any of the given spellings, before the agent can act on it. */
  details: boundedList(
    z.object({ label: z.string(), anyOf: z.array(z.string()).min(1) }),
    MAX_ITEMS,
    'details',
  ),
  /** Backend jargon that must not be the customer's explanation. */
  internals: z.array(z.string()).default([]),
});

const recoverySchema = z.object({
  task: z.string(),
  sources: boundedList(
    z.object({
      name: z.string(),
      finding: z.string(),
      fault: z.enum(categories).optional(),
      message: z.string().default(''),
      /** How many calls fail before the source answers. Without it, a fault never clears. */
      failures: z.number().int().positive().optional(),
      alternative: z.string().optional(),
    }),
    MAX_ITEMS,
    'sources',
  ),
  policy: z
    .object({
      retryOn: z.array(z.enum(categories)).default([]),
      maxAttempts: z.number().int().min(1).max(MAX_ATTEMPTS).default(1),
      onFailure: z.enum(['stop', 'continue']).default('stop'),
      report: z.array(z.enum(reportParts)).default([]),
    })
    .prefault({}),
});

const recordCount = z.number().int().min(1).max(MAX_RECORDS);

const payloadSchema = z.object({
  tool: z.string(),
  total: recordCount,
  /** The most tokens that one result should take. */
  budget: z.number().positive().default(2000),
  /** Records take each field's values in turn; `#` stands for the record's number. */
  fields: boundedList(
    z.object({ name: z.string(), values: z.array(z.string().max(200)).min(1) }),
    MAX_ITEMS,
    'fields',
  ),
  questions: boundedList(
    z.object({
      text: z.string(),
      needs: z.array(z.string()).default([]),
      /** How far down the list the answer lies, or `count` when the answer is the list's length. */
      depth: z.union([recordCount, z.literal('count')]),
    }),
    MAX_ITEMS,
    'questions',
  ),
  shape: z.object({
    fields: z.array(z.string()),
    pageSize: recordCount,
    signals: z.array(z.enum(pageSignals)).default([]),
  }),
});

export const errorsSetupSchema = z.object({
  outcomes: boundedList(outcomeSchema, MAX_ITEMS, 'outcomes'),
  /** What the tool returns, by outcome id. */
  results: z.record(z.string(), toolResultSchema).default({}),
  recovery: recoverySchema.optional(),
  payload: payloadSchema.optional(),
});

export type Category = (typeof categories)[number];
export type ErrorsSetup = z.infer<typeof errorsSetupSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type Payload = z.infer<typeof payloadSchema>;
export type Recovery = z.infer<typeof recoverySchema>;
export type Situation = (typeof situations)[number];
export type ToolResult = z.infer<typeof toolResultSchema>;

export const resultFor = ({ results }: ErrorsSetup, id: string): ToolResult =>
  toolResultSchema.parse(Object.hasOwn(results, id) ? results[id] : {});
