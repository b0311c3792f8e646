import { isObject, type JsonObject } from './json.ts';
import { needsBacktracking } from './pattern.ts';
import type { Refusal } from './refusal.ts';
import { hasRefCycle } from './schema-refs.ts';
import { type Subschema, subschemas, typesOf } from './schema-walk.ts';
import { listOf } from './wording.ts';

const MAX_STRICT_TOOLS = 20;
const MAX_OPTIONAL_PARAMETERS = 24;
const MAX_UNION_PARAMETERS = 16;
const BOUNDS = [
  ...['exclusiveMaximum', 'exclusiveMinimum', 'maximum', 'minimum', 'multipleOf'],
  ...['maxLength', 'minLength', 'maxItems', 'minItems', 'uniqueItems'],
];

function unsupportedFeatures(schema: JsonObject): [keyword: string, feature: string][] {
  const { $ref, pattern } = schema;
  const features: [boolean, string, string][] = [
    ['oneOf' in schema, 'oneOf', "'oneOf'"],
    ['not' in schema, 'not', "'not'"],
    [
      'anyOf' in schema && ('type' in schema || 'properties' in schema),
      'anyOf',
      "'anyOf' beside 'type' or 'properties'",
    ],
    [typeof $ref === 'string' && !$ref.startsWith('#'), '$ref', "an external '$ref'"],
    [
      typeof pattern === 'string' && needsBacktracking(pattern),
      'pattern',
      "lookaround or a backreference in 'pattern'",
    ],
    [
      Array.isArray(schema.enum) && schema.enum.some((value) => typeof value === 'object' && value !== null),
      'enum',
      "an object or array in 'enum'",
    ],
  ];
  return features.filter(([present]) => present).map(([, keyword, feature]) => [keyword, feature]);
}

function subschemaRefusals({ schema, at: within }: Subschema, prefix: string): Refusal[] {
  const at = ['input_schema', ...within];
  const refusals = unsupportedFeatures(schema).map(
    ([keyword, feature]): Refusal => ({
      code: 'strict-keyword',
      message: `${prefix}: Strict tools do not support ${feature}`,
      detail: `A strict tool cannot use ${feature}.`,
      at: [...at, keyword],
    }),
  );
  if (typesOf(schema).includes('object') && schema.additionalProperties !== false) {
    refusals.push({
      code: 'strict-open',
      message: `${prefix}: For 'object' type, 'additionalProperties' must be explicitly set to false`,
      detail: 'This object of a strict tool lacks "additionalProperties": false.',
      at,
    });
  }
  const bounds = BOUNDS.filter(
    (bound) => bound in schema && !(bound === 'minItems' && (schema.minItems === 0 || schema.minItems === 1)),
  );
  if (bounds.length > 0) {
    refusals.push({
      code: 'strict-bounds',
      message: `${prefix}: For '${typesOf(schema)[0] ?? 'any'}' type, properties ${bounds.join(', ')} are not supported`,
      detail: `A strict tool cannot use ${listOf(bounds)}.`,
      at,
    });
  }
  return refusals;
}

/** What `strict: true` forbids in one tool. `prefix` is the API's path to it. */
export function strictToolRefusals(tool: JsonObject, prefix: string): Refusal[] {
  if (tool.strict !== true) return [];
  const refusals = subschemas(tool.input_schema).flatMap((subschema) => subschemaRefusals(subschema, prefix));
  if (hasRefCycle(tool.input_schema, 'any')) {
    refusals.push({
      code: 'strict-keyword',
      message: `${prefix}: Strict tools do not support recursive schemas`,
      detail: 'A strict tool cannot have a recursive schema.',
      at: ['input_schema'],
    });
  }
  if (Array.isArray(tool.allowed_callers) && tool.allowed_callers.some((caller) => caller !== 'direct')) {
    refusals.push({
      code: 'strict-programmatic',
      message: `${prefix}: Strict tools cannot be called from code execution`,
      detail: 'The tool is strict, and "allowed_callers" lets code call it.',
      at: ['allowed_callers'],
    });
  }
  return refusals;
}

/** The limits that all the strict tools of a request share. */
export function strictCountRefusals(tools: JsonObject[]): Refusal[] {
  const strict = tools.filter((tool) => tool.strict === true);
  const parameters = strict
    .flatMap((tool) => subschemas(tool.input_schema))
    .flatMap(({ schema: { properties, required } }) => {
      const requiredNames = new Set(Array.isArray(required) ? required : []);
      return Object.entries(isObject(properties) ? properties : {}).map(([name, schema]) => ({
        optional: !requiredNames.has(name),
        union: isObject(schema) && ('anyOf' in schema || typesOf(schema).length > 1),
      }));
    });
  const counts: [what: string, count: number, limit: number][] = [
    ['strict tools', strict.length, MAX_STRICT_TOOLS],
    [
      'optional parameters in strict tools',
      parameters.filter((p) => p.optional).length,
      MAX_OPTIONAL_PARAMETERS,
    ],
    [
      'union-typed parameters in strict tools',
      parameters.filter((p) => p.union).length,
      MAX_UNION_PARAMETERS,
    ],
  ];
  return counts
    .filter(([, count, limit]) => count > limit)
    .map(([what, count, limit]) => ({
      code: 'strict-count',
      message: `Too many ${what} (${count}). The maximum number of ${what} supported is ${limit}.`,
      detail: `There are ${count} ${what}; a request may have ${limit}.`,
      at: [],
    }));
}
