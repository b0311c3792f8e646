import type { z } from '../../zod.ts';
import { type ApiError, invalid } from '../api-error.ts';

const kinds = new Map([
  ['object', 'an object'],
  ['record', 'an object'],
  ['array', 'a valid list'],
  ['int', 'a valid integer'],
]);

const quoted = (values: readonly unknown[]): string =>
  values.map((value) => `'${String(value)}'`).join(' or ');

function complaint(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'Field required';
      return `Input should be ${kinds.get(issue.expected) ?? `a valid ${issue.expected}`}`;
    case 'unrecognized_keys':
      return 'Extra inputs are not permitted';
    case 'invalid_value':
      return `Input should be ${quoted(issue.values)}`;
    case 'invalid_union':
      return 'options' in issue && issue.options ? `Input should be ${quoted(issue.options)}` : issue.message;
    case 'invalid_format':
      return `String should match pattern '${issue.pattern?.slice(1, -1)}'`;
    case 'too_small':
      return issue.origin === 'string'
        ? 'String should not be empty'
        : `Input should be greater than or equal to ${issue.minimum}`;
    default:
      return issue.message;
  }
}

/** The API names the variant of a tagged value in its path, as in `tool_choice.none.name`. */
function pathOf(issue: z.core.$ZodIssue): string {
  if (issue.code !== 'unrecognized_keys') return issue.path.join('.');
  const variant = issue.path.length > 0 ? issue.input?.type : undefined;
  return [...issue.path, variant, issue.keys[0]].filter((part) => part !== undefined).join('.');
}

const namedMistakes = new Map([
  ['tool_choice', 'choice-string'],
  ['tool_choice.none.disable_parallel_tool_use', 'none-parallel'],
]);

/** Words a schema failure as the API does. The parse must set `reportInput`. */
export function shapeError({ issues: [issue], message }: z.ZodError): ApiError {
  if (!issue) return invalid('shape', message);
  const path = pathOf(issue);
  return invalid(namedMistakes.get(path) ?? 'shape', `${path || 'body'}: ${complaint(issue)}`);
}
