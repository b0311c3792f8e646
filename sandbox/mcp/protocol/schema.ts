import { boundedList } from '../../bounded-list.ts';
import { z } from '../../zod.ts';

export const revisions = ['2025-11-25', '2026-07-28'] as const;
export const primitives = ['tool', 'resource', 'prompt'] as const;
const elicitationAnswers = ['accept', 'decline', 'cancel'] as const;
const dataSources = ['none', 'match', 'all'] as const;

export const MAX_ITEMS = 50;
const MAX_RECORDS = 200;
const text = z.string().default('');

/** One shape for all three primitives, so that a learner can switch between them and lose nothing. */
export const featureSchema = z.object({
  name: z.string(),
  kind: z.enum(primitives).default('tool'),
  description: text,
  /** Names, separated by commas: a tool's or prompt's arguments, or the variables of a resource's URI. */
  parameters: text,
  /** What comes back. `{name}` stands for an argument, or for a field of a record. */
  text,
  /** The records that fill the text: none, those that match the arguments, or all. One line each. */
  data: z.enum(dataSources).default('none'),
  /** Tools: JSON Schema as text, in place of `parameters`. */
  inputSchema: text,
  /** Tools: a question that the server puts to the user, by elicitation, before it acts. */
  confirm: text,
  readOnly: z.boolean().default(false),
  /** Tools: also return the records as `structuredContent`. */
  structured: z.boolean().default(false),
  /** Resources: the application reads it into the context before the model's first turn. */
  attached: z.boolean().default(false),
});

export const serverRequestSchema = z.object({
  /** The name of a tool, resource or prompt. An unknown name is sent as a tool call. */
  feature: z.string(),
  /** A JSON object, as text. */
  arguments: text,
  /** What the user does if the server asks for confirmation. */
  answer: z.enum(elicitationAnswers).default('accept'),
});

/** An agent that has to find one record for each question. */
const explorationSchema = z.object({
  listTool: z.string(),
  detailTool: z.string(),
  /** The field that names a record, and the detail tool's argument. */
  key: z.string(),
  questions: boundedList(z.object({ text: z.string(), lookingFor: z.string() }), MAX_ITEMS, 'questions'),
});

export const mcpServerSetupSchema = z.object({
  name: z.string().default('demo'),
  instructions: text,
  revision: z.enum(revisions).default('2026-07-28'),
  features: boundedList(featureSchema, MAX_ITEMS, 'tools, resources and prompts'),
  /** The data behind the server. */
  records: boundedList(z.record(z.string(), z.string()), MAX_RECORDS, 'records'),
  requests: boundedList(serverRequestSchema, MAX_ITEMS, 'requests'),
  exploration: explorationSchema.optional(),
});

export type Primitive = (typeof primitives)[number];
export type Feature = z.infer<typeof featureSchema>;
export type ServerRequest = z.infer<typeof serverRequestSchema>;
export type Exploration = z.infer<typeof explorationSchema>;
export type McpServerSetup = z.infer<typeof mcpServerSetupSchema>;
export type DataRecord = McpServerSetup['records'][number];
