import { dereference, format, type OutputUnit, type Schema, validate } from '@cfworker/json-schema';
import { InputError } from '../input-error.ts';
import { isObject } from './json.ts';
import { compilePattern } from './pattern.ts';

type Lookup = ReturnType<typeof dereference>;

const MAX_REFS_FOLLOWED = 50_000;
/** A failed `pattern` is reported as a failed format with this prefix. */
export const PATTERN_FORMAT = 'pattern:';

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

/** The validator's errors for each value, with no way for a pattern or a reference to run away. */
export function validatorErrors(schema: unknown, values: unknown[]): OutputUnit[][] {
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
