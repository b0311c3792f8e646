import { InputError } from '../input-error.ts';
import { isObject } from '../tools/json.ts';
import { parseText } from '../tools/parse-text.ts';
import { z } from '../zod.ts';
import { checkKindNamed } from './check-kinds.ts';
import { applyEdits } from './edits.ts';
import { type Lab, labSchema } from './lab.ts';

const repeatedIn = (items: { id: string }[] = []): string[] =>
  items.map(({ id }) => id).filter((id, index, ids) => ids.indexOf(id) !== index);

const ROLE_KEYS = new Set(['role', 'roles', 'pointsTo', 'expected']);

function rolesNamedIn(value: unknown): unknown[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    if (ROLE_KEYS.has(key)) return child ?? [];
    return ['accepts', 'refuses', 'arguments'].includes(key) ? [] : rolesNamedIn(child);
  });
}

/** A misspelt role would make a selection lab impossible to pass. */
function unknownRoles({ simulator, roles, starter, checks }: Lab): string[] {
  if (simulator !== 'selection') return [];
  const known = new Set<unknown>([...starter.tools.map(({ name }) => name), ...Object.keys(roles)]);
  return [...new Set(rolesNamedIn([starter.prompts, checks]))]
    .filter((role) => !known.has(role))
    .map((role) => `"${role}" is neither a tool of the starter nor listed under "roles".`);
}

/** Mistakes that the schema lets through, and that would otherwise surface as a learner's unreadable input. */
export function labProblems(lab: Lab): string[] {
  const { checks, diagnosis, editable, roles, solution = {}, starter } = lab;
  const isEditable = (path: string): boolean =>
    editable.some((allowed) => `${path}.`.startsWith(`${allowed}.`));
  const parts = Object.keys(labSchema.shape.starter.shape);
  return [
    ...checks.flatMap(({ id, kind, params }) => {
      const { error } = checkKindNamed(kind).params.safeParse(params);
      return error ? `The check "${id}" has bad params.\n${z.prettifyError(error)}` : [];
    }),
    ...[checks, diagnosis?.causes, diagnosis?.culprits]
      .flatMap((items) => repeatedIn(items))
      .map((id) => `The id "${id}" is used twice in one list. Give each its own.`),
    ...editable
      .filter((path) => !parts.includes(path.split('.')[0] ?? ''))
      .map(
        (path) => `editable: "${path}" is no part of a workspace. Begin it with one of: ${parts.join(', ')}.`,
      ),
    ...Object.keys(solution)
      .filter((path) => !isEditable(path))
      .map((path) => `solution: "${path}" is not editable. Add it to "editable", or leave it out.`),
    ...unknownRoles(lab),
    ...Object.values(roles)
      .flatMap(({ replaces }) => replaces)
      .filter((name) => !starter.tools.some((tool) => tool.name === name))
      .map((name) => `roles: the starter has no tool "${name}" to replace.`),
  ];
}

export function labFromValue(value: unknown): Lab {
  if (isObject(value) && typeof value.version === 'number' && value.version > 1) {
    throw new InputError('The lab was made for a newer version of Toolwright. Update this one to read it.');
  }
  const parsed = labSchema.safeParse(value);
  const problems = parsed.success ? labProblems(parsed.data) : [z.prettifyError(parsed.error)];
  if (!parsed.success || problems.length > 0)
    throw new InputError(`The lab cannot be used.\n${problems.join('\n')}`);
  applyEdits(parsed.data.starter, parsed.data.solution ?? {});
  return parsed.data;
}

/** Reads a lab file, in YAML or JSON. Throws an `InputError` for one that could not be played or graded. */
export const readLab = (text: string): Lab => labFromValue(parseText(text).value);
