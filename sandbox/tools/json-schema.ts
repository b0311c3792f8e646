import type { OutputUnit } from '@cfworker/json-schema';
import { messageOf } from '../input-error.ts';
import { PATTERN_FORMAT, validatorErrors } from './safe-validator.ts';
import { structuralProblems } from './schema-problems.ts';
import { quote } from './wording.ts';

export interface ValueProblem {
  /** Dotted, such as `items.0.sku`; empty for the value as a whole. */
  path: string;
  /** The keyword that failed, or `schema` when the schema itself prevents the check. */
  keyword: string;
  /** A whole sentence that names the place. */
  message: string;
}

/** The validator reports these beside the errors that caused them. */
const PARENT_KEYWORDS = new Set(
  '$ref allOf if properties patternProperties additionalProperties unevaluatedProperties items prefixItems unevaluatedItems dependentSchemas'.split(
    ' ',
  ),
);

function toProblem({ instanceLocation, keyword, error }: OutputUnit): ValueProblem {
  const steps = instanceLocation.split('/').slice(1);
  const path = steps.map((step) => decodeURI(step).replaceAll('~1', '/').replaceAll('~0', '~')).join('.');
  const subject = path === '' ? 'The input' : quote(path);
  const pattern = error.split(`format "${PATTERN_FORMAT}`)[1]?.slice(0, -'".'.length);
  if (keyword === 'format' && pattern !== undefined) {
    return { path, keyword: 'pattern', message: `${subject} does not match the pattern ${quote(pattern)}.` };
  }
  if (keyword === 'false') return { path, keyword, message: `${subject} is not allowed by the schema.` };
  const predicate = error.replace(/^Instance type "(\w+)" is invalid\./, 'Instance has type "$1".');
  const message = /^(Instance|String|Array) /.test(predicate)
    ? `${subject}${predicate.slice(predicate.indexOf(' '))}`
    : `${subject}: ${predicate}`;
  return { path, keyword, message };
}

/** Drops errors that only repeat a child's, and those of the branches that a union tried. */
function causesAmong(errors: OutputUnit[]): OutputUnit[] {
  let union: string | undefined;
  return errors.filter(({ keyword, keywordLocation }) => {
    if (union && keywordLocation.startsWith(`${union}/`)) return false;
    union = keyword === 'anyOf' || keyword === 'oneOf' ? keywordLocation : undefined;
    return !PARENT_KEYWORDS.has(keyword);
  });
}

/** `validateValue` for several values, with the schema prepared once. */
export function validateValues(schema: unknown, values: unknown[]): ValueProblem[][] {
  const unusable = (cause: string): ValueProblem[][] =>
    values.map(() => [{ path: '', keyword: 'schema', message: `The schema cannot be used: ${cause}` }]);
  const [blocker] = structuralProblems(schema);
  if (blocker) return unusable(blocker.message);
  try {
    return validatorErrors(schema, values).map((errors) => causesAmong(errors).map(toProblem));
  } catch (error) {
    return unusable(messageOf(error).split('\n')[0] ?? '');
  }
}

/** Why `value` does not satisfy `schema`; empty when it does. Never throws, fetches or coerces. */
export const validateValue = (schema: unknown, value: unknown): ValueProblem[] =>
  validateValues(schema, [value]).flat();
