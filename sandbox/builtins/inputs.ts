import { z } from '../zod.ts';

const count = z.number().int().nonnegative().optional();
const flag = z.boolean().optional();
const text = z.string().optional();

const outputModes = ['files_with_matches', 'content', 'count'] as const;

/** The parameters of each tool, as the Agent SDK's types declare them. */
export const inputSchemas = {
  Read: z.strictObject({
    file_path: z.string(),
    offset: count,
    limit: count,
    allow_large: flag,
    pages: text,
  }),
  Write: z.strictObject({ file_path: z.string(), content: z.string() }),
  Edit: z.strictObject({
    file_path: z.string(),
    old_string: z.string(),
    new_string: z.string(),
    replace_all: flag,
  }),
  Grep: z.strictObject({
    pattern: z.string(),
    path: text,
    glob: text,
    output_mode: z.enum(outputModes).optional(),
    type: text,
    '-i': flag,
    '-n': flag,
    '-o': flag,
    '-A': count,
    '-B': count,
    '-C': count,
    context: count,
    head_limit: count,
    offset: count,
    multiline: flag,
  }),
  Glob: z.strictObject({ pattern: z.string(), path: text }),
  Bash: z.strictObject({
    command: z.string(),
    description: text,
    timeout: count,
    run_in_background: flag,
    dangerouslyDisableSandbox: flag,
    allowed_domains: z.array(z.string()).optional(),
  }),
  Outside: z.strictObject({ file_path: z.string(), content: z.string() }),
};

export type InputOf<Tool extends keyof typeof inputSchemas> = z.infer<(typeof inputSchemas)[Tool]>;
