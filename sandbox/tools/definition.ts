import { z } from '../zod.ts';

/** Loose on purpose: a learner must be able to hold a definition that the API would refuse. */
export const toolDefinitionSchema = z.looseObject({
  name: z.string(),
  description: z.string().optional(),
  input_schema: z.record(z.string(), z.unknown()).optional(),
});

export type ToolDefinition = z.infer<typeof toolDefinitionSchema>;
