import { InputError } from '../input-error.ts';
import { type Workspace, workspaceSchema } from '../workspace.ts';
import { z } from '../zod.ts';
import type { Edits, Lab } from './lab.ts';

const childOf = (parent: unknown, key: string): unknown =>
  typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key)
    ? Reflect.get(parent, key)
    : undefined;

export const valueAt = (root: unknown, path: string): unknown => path.split('.').reduce(childOf, root);

function withValue(parent: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const child = withValue(childOf(parent, key), rest, value);
  if (Array.isArray(parent)) return parent.map((item, index) => (String(index) === key ? child : item));
  return { ...(parent as object), [key]: child };
}

/** Nothing is checked, so that an editor can hold a value that is half typed. Untouched parts keep their identity. */
export const withEdits = (workspace: Workspace, edits: Edits): Workspace =>
  Object.entries(edits).reduce<unknown>(
    (result, [path, value]) => withValue(result, path.split('.'), value ?? undefined),
    workspace,
  ) as Workspace;

export function applyEdits(workspace: Workspace, edits: Edits): Workspace {
  const parsed = workspaceSchema.safeParse(withEdits(workspace, edits));
  if (!parsed.success)
    throw new InputError(`The workspace cannot be read.\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The editable parts of a workspace that differ from the starter. A removed part is `null`, which JSON keeps. */
export const editsOf = (
  { editable, starter }: Pick<Lab, 'editable' | 'starter'>,
  workspace: Workspace,
): Edits =>
  Object.fromEntries(
    editable
      .filter((path) => !isSame(valueAt(workspace, path), valueAt(starter, path)))
      .map((path) => [path, valueAt(workspace, path) ?? null]),
  );
