import { z } from '../zod.ts';

const cacheControl = z
  .strictObject({ type: z.literal('ephemeral'), ttl: z.enum(['5m', '1h']).optional() })
  .nullish();
const toolUseId = z.string().regex(/^[a-zA-Z0-9_-]+$/);

const block = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.looseObject({ type: z.literal(type), cache_control: cacheControl, ...shape });

/** The API reads a string as one text block. */
const blocksOrText = <Block extends z.ZodType>(schema: Block) =>
  z.preprocess(
    (value) => (typeof value === 'string' ? [{ type: 'text', text: value }] : value),
    z.array(schema),
  );

const textBlock = block('text', { text: z.string() });
const toolReference = block('tool_reference', { tool_name: z.string() });
const call = { id: toolUseId, name: z.string(), input: z.record(z.string(), z.unknown()) };

const contentBlock = z.discriminatedUnion('type', [
  textBlock,
  block('tool_use', call),
  block('tool_result', {
    tool_use_id: toolUseId,
    content: blocksOrText(z.discriminatedUnion('type', [textBlock, toolReference])).default([]),
    is_error: z.boolean().optional(),
    status: z.enum(['completed', 'failed']).optional(),
  }).strict(),
  block('thinking', { thinking: z.string(), signature: z.string() }),
  block('redacted_thinking', { data: z.string() }),
  block('server_tool_use', call),
  block('tool_search_tool_result', {
    tool_use_id: toolUseId,
    content: z.looseObject({ tool_references: z.array(toolReference).default([]) }),
  }),
]);

const parallel = { disable_parallel_tool_use: z.boolean().optional() };
const display = { display: z.enum(['summarized', 'omitted']).nullish() };
const tool = z.looseObject({
  name: z.string(),
  description: z.string().optional(),
  input_schema: z.record(z.string(), z.unknown()).optional(),
  type: z.string().nullish(),
  defer_loading: z.boolean().optional(),
  cache_control: cacheControl,
});

export const countRequestSchema = z.strictObject({
  model: z.string(),
  messages: z.array(z.strictObject({ role: z.string(), content: blocksOrText(contentBlock) })),
  system: blocksOrText(textBlock).default([]),
  tools: z.array(tool).default([]),
  tool_choice: z
    .discriminatedUnion('type', [
      z.strictObject({ type: z.literal('auto'), ...parallel }),
      z.strictObject({ type: z.literal('any'), ...parallel }),
      z.strictObject({ type: z.literal('tool'), name: z.string(), ...parallel }),
      z.strictObject({ type: z.literal('none') }),
    ])
    .default({ type: 'auto' }),
  thinking: z
    .discriminatedUnion('type', [
      z.strictObject({ type: z.literal('enabled'), budget_tokens: z.int().min(1024), ...display }),
      z.strictObject({ type: z.literal('adaptive'), ...display }),
      z.strictObject({ type: z.literal('disabled') }),
      z.strictObject({ type: z.literal('between_tools') }),
    ])
    .optional(),
  output_config: z
    .looseObject({ effort: z.enum(['low', 'medium', 'high', 'xhigh', 'max']).nullish() })
    .optional(),
  speed: z.enum(['standard', 'fast']).nullish(),
  cache_control: cacheControl,
});

export const messageRequestSchema = countRequestSchema.extend({
  /** Zero writes the prompt cache and generates nothing. */
  max_tokens: z.int().min(0),
  stream: z.boolean().optional(),
  stop_sequences: z.array(z.string().min(1)).optional(),
  metadata: z.looseObject({}).optional(),
  service_tier: z.enum(['auto', 'standard_only']).optional(),
  inference_geo: z.string().nullish(),
  temperature: z.number().optional(),
  top_p: z.number().optional(),
  top_k: z.number().optional(),
});

/** A request to either endpoint, with every string expanded to blocks. */
export type ApiRequest = z.infer<typeof countRequestSchema> & Partial<z.infer<typeof messageRequestSchema>>;
export type ApiMessage = ApiRequest['messages'][number];
export type ApiTool = ApiRequest['tools'][number];
export type Block = ApiMessage['content'][number];
export type BlockOf<Type extends Block['type']> = Extract<Block, { type: Type }>;

export const blocksOf = <Type extends Block['type']>(
  type: Type,
  messages: readonly ApiMessage[],
): BlockOf<Type>[] =>
  messages.flatMap(({ content }) => content).filter((item): item is BlockOf<Type> => item.type === type);

export const textOf = (blocks: readonly { type: string; text?: unknown }[]): string =>
  blocks.flatMap((item) => (item.type === 'text' ? [item.text] : [])).join('\n');

export const forcesCall = ({ type }: { type: string }): boolean => type === 'any' || type === 'tool';
