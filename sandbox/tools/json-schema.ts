import { dereference, format, type OutputUnit, type Schema, validate } from '@cfworker/json-schema';
import { InputError, messageOf } from '../input-error.ts';
import { isObject } from './json.ts';
import { compilePattern } from './pattern.ts';
import { structuralProblems } from './schema-problems.ts';
import { quote } from './wording.ts';

export { type SchemaProblem, schemaProblems } from './schema-problems.ts';

export interface ValueProblem {
  /** Dotted, such as `items.0.sku`; empty for the value as a whole. */
  path: string;
  /** The keyword that failed, or `schema` when the schema itself prevents the check. */
  keyword: string;
  /** A whole sentence that names the place. */
  message: string;
}

type Lookup = ReturnType<typeof dereference>;

const MAX_REFS_FOLLOWED = 50_000;
const PATTERN_FORMAT = 'pattern:';
/** The validator reports these beside the errors that caused them. */
const PARENT_KEYWORDS = new Set(
  '$ref allOf if properties patternProperties additionalProperties unevaluatedProperties items prefixItems unevaluatedItems dependentSchemas'.split(
    ' ',
  ),
);

function keysWithin(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(keysWithin);
  return isObject(value) ? Object.entries(value).flatMap(([key, child]) => [key, ...keysWithin(child)]) : [];
}

const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** The validator runs patterns on the native engine, which can take minutes. This moves them to re2js. */
function defusePatterns(schema: Schema, value: unknown): void {
  // The validator's expression for this nonstandard format backtracks too.
  if (schema.format === 'url') schema.format = 'uri';
  if (typeof schema.pattern === 'string') {
    const name = PATTERN_FORMAT + schema.pattern;
    format[name] = compilePattern(schema.pattern).test;
    schema.allOf = [...(schema.allOf ?? []), { format: name }];
    delete schema.pattern;
  }
  if (schema.patternProperties) {
    const keys = [...new Set(keysWithin(value))];
    const asLiterals = Object.entries(schema.patternProperties).map(([pattern, child], index) => {
      const matching = keys.filter(compilePattern(pattern).test).map(escapeRegExp);
      // The first branch never matches; it keeps two patterns with the same matches distinct.
      return [`^(?:${[`(?!)${index}`, ...matching].join('|')})$`, child];
    });
    schema.patternProperties = Object.fromEntries(asLiterals);
  }
}

/** A few references that each repeat the next can take exponential time. */
function withBudget(lookup: Lookup): Lookup {
  let followed = 0;
  return new Proxy(lookup, {
    get(target, key) {
      if (typeof key === 'string' && ++followed > MAX_REFS_FOLLOWED) {
        throw new InputError(`its references expand past the limit of ${MAX_REFS_FOLLOWED} steps.`);
      }
      return Reflect.get(target, key);
    },
  });
}

function validatorErrors(schema: unknown, values: unknown[]): OutputUnit[][] {
  // The validator writes to the schema, and would obey an older draft named in `$schema`.
  const copy: Schema = JSON.parse(JSON.stringify(schema));
  if (isObject(copy)) delete copy.$schema;
  const lookup = dereference(copy);
  try {
    for (const subschema of new Set(Object.values(lookup))) {
      if (isObject(subschema)) defusePatterns(subschema, values);
    }
    const budgeted = withBudget(lookup);
    const plainValues: unknown[] = JSON.parse(JSON.stringify(values));
    return plainValues.map((value) => validate(value, copy, '2020-12', budgeted, false).errors);
  } finally {
    for (const name of Object.keys(format)) if (name.startsWith(PATTERN_FORMAT)) delete format[name];
  }
}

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
