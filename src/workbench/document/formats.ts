import { InputError } from '../../../sandbox/input-error.ts';
import { limits } from '../../../sandbox/limits.ts';
import { readJson } from '../../../sandbox/read-json.ts';
import { isObject } from '../../../sandbox/tools/json.ts';
import { workspaceSchema } from '../../../sandbox/workspace.ts';
import { z } from '../../../sandbox/zod.ts';
import { toJson } from '../to-json.ts';

const VERSION = 1;

const contentsSchema = z.object({
  workspace: workspaceSchema,
  /** The text that the tools were imported from, for exporting them in the same form. */
  imported: z.string().optional(),
  /** The version that later edits are compared with. */
  pinned: workspaceSchema.optional(),
});

/** The contents are text, so that saving is quick and listing workspaces parses none of them. */
const storedSchema = z.object({ version: z.literal(VERSION), name: z.string(), contents: z.string() });
const sharedSchema = z.object({ version: z.literal(VERSION), name: z.string(), workspace: workspaceSchema });

/** A named workspace, with what the sandbox keeps beside it. */
export type SandboxDocument = z.infer<typeof contentsSchema> & { name: string };

function parse<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  if (isObject(value) && typeof value.version === 'number' && value.version > VERSION) {
    throw new InputError(`${what} was made by a newer version of this site. Reload the page to update.`);
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const firstIssues = new z.ZodError(parsed.error.issues.slice(0, 3));
  throw new InputError(`${what} cannot be read.\n${z.prettifyError(firstIssues)}`);
}

export const toStored = ({ name, ...contents }: SandboxDocument): z.infer<typeof storedSchema> => ({
  version: VERSION,
  name,
  contents: toJson(contents),
});

export const storedName = (value: unknown): string => storedSchema.safeParse(value).data?.name || 'Untitled';

export function fromStored(value: unknown): SandboxDocument {
  const what = 'The saved workspace';
  const { name, contents } = parse(storedSchema, value, what);
  // It was checked on the way in, and the limits on input must not lock anyone out of saved work.
  return { name, ...parse(contentsSchema, readJson(contents, what, limits.bulkFileBytes), what) };
}

/** What a share link or a workspace file holds. */
export const toShared = ({ name, workspace }: SandboxDocument): z.infer<typeof sharedSchema> => ({
  version: VERSION,
  name,
  workspace,
});

export const looksShared = (value: unknown): boolean =>
  isObject(value) && 'version' in value && 'workspace' in value;

export function fromShared(value: unknown, what: string): SandboxDocument {
  const { name, workspace } = parse(sharedSchema, value, what);
  return { name, workspace };
}
