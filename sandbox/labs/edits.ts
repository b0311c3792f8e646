import { InputError } from '../input-error.ts';
import { type Workspace, workspaceSchema } from '../workspace.ts';
import { z } from '../zod.ts';
import type { Edits, Lab } from './lab.ts';

const childOf = (parent: unknown, key: string): unknown =>
  typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key)
    ? Reflect.get(parent, key)
    : undefined;

function withValue(parent: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const child = withValue(childOf(parent, key), rest, value);
  if (Array.isArray(parent)) return parent.map((item, index) => (String(index) === key ? child : item));
  return { ...(parent as object), [key]: child };
}

export function applyEdits(workspace: Workspace, edits: Edits): Workspace {
  const edited = Object.entries(edits).reduce<unknown>(
    (result, [path, value]) => withValue(result, path.split('.'), value),
    workspace,
  );
  const parsed = workspaceSchema.safeParse(edited);
  if (!parsed.success)
    throw new InputError(`The workspace cannot be read.\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** The parts of a workspace that the lab lets a learner change. */
export const editsOf = (lab: Pick<Lab, 'editable'>, workspace: Workspace): Edits =>
  Object.fromEntries(lab.editable.map((path) => [path, path.split('.').reduce<unknown>(childOf, workspace)]));
