import { agentsSetupSchema } from './agents/schema.ts';
import { builtinsSetupSchema } from './builtins/schema.ts';
import { errorsSetupSchema } from './errors/schema.ts';
import { limits } from './limits.ts';
import { mcpConfigSetupSchema } from './mcp/config/schema.ts';
import { mcpServerSetupSchema } from './mcp/protocol/schema.ts';
import { toolDefinitionSchema } from './tools/definition.ts';
import { z } from './zod.ts';

export const promptCaseSchema = z.object({
  text: z.string(),
  /** The tools that should be called: empty for a text answer, absent when nothing is expected. */
  expected: z.array(z.string()).optional(),
  arguments: z.record(z.string(), z.unknown()).optional(),
});

export const toolChoiceSchema = z.object({
  type: z.enum(['auto', 'any', 'tool', 'none']),
  name: z.string().optional(),
  disable_parallel_tool_use: z.boolean().optional(),
});

export const workspaceSchema = z.object({
  tools: z
    .array(toolDefinitionSchema)
    .max(limits.tools, `A workspace holds at most ${limits.tools} tools.`)
    .default([]),
  system: z.string().default(''),
  model: z.string().default('claude-haiku-5-5'),
  /** One entry per turn of the agent loop; the last one holds for all later turns. */
  toolChoices: z
    .array(toolChoiceSchema)
    .min(1)
    .default([{ type: 'auto' }]),
  thinking: z.enum(['default', 'disabled', 'adaptive', 'manual']).default('default'),
  /** The conversation before each prompt, in the Messages API's form. */
  messages: z.array(z.record(z.string(), z.unknown())).default([]),
  prompts: z
    .array(promptCaseSchema)
    .max(limits.prompts, `A suite holds at most ${limits.prompts} prompts.`)
    .default([]),
  /** What each tool returns when it is called, by tool name. */
  results: z
    .record(z.string(), z.object({ content: z.string(), isError: z.boolean().optional() }))
    .default({}),
  errors: errorsSetupSchema.optional(),
  agents: agentsSetupSchema.optional(),
  mcpConfig: mcpConfigSetupSchema.optional(),
  mcpServer: mcpServerSetupSchema.optional(),
  builtins: builtinsSetupSchema.optional(),
});

export type PromptCase = z.infer<typeof promptCaseSchema>;
export type ToolChoice = z.infer<typeof toolChoiceSchema>;
export type Workspace = z.infer<typeof workspaceSchema>;
