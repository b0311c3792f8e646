import { boundedList } from '../bounded-list.ts';
import { z } from '../zod.ts';

export const MAX_CALLS = 100;

export const builtInTools = ['Read', 'Write', 'Edit', 'Grep', 'Glob', 'Bash'] as const;

/** `Outside` is no tool: it stands for a person or a formatter changing a file between two calls. */
export const stepKinds = [...builtInTools, 'Outside'] as const;

/** The input is loose, so that a learner can hold a call that the tool would refuse. */
const builtInCallSchema = z.object({
  tool: z.enum(stepKinds),
  input: z.record(z.string(), z.unknown()).default({}),
});

export const builtinsSetupSchema = z.object({
  repository: z.enum(['storefront', 'empty']).default('storefront'),
  /** Texts by relative path, added to the repository or replacing its own. */
  files: z.record(z.string(), z.string()).default({}),
  calls: boundedList(builtInCallSchema, MAX_CALLS, 'calls'),
  /** True for the models that must read a file before changing it. */
  mustReadFirst: z.boolean().default(true),
  /** Permission rules, such as `Bash` or `Read(.env)`. */
  disallowedTools: z.array(z.string()).default([]),
  /** The tokens that the context meter counts against. */
  budget: z.number().positive().default(25_000),
  /** Files that the learner has marked as an answer. Absent where no such answer is asked for. */
  marked: z.array(z.string()).optional(),
});

export type BuiltInCall = z.infer<typeof builtInCallSchema>;
export type BuiltinsSetup = z.infer<typeof builtinsSetupSchema>;
