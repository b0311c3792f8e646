import { isObject, type JsonObject, type JsonPath, kindOf } from './json.ts';
import { compilePattern } from './pattern.ts';
import { keywordRules, modernSpelling } from './schema-keywords.ts';
import { hasRefCycle, type Resolve, resolverFor } from './schema-refs.ts';
import { childrenOf, type Subschema, subschemas } from './schema-walk.ts';
import { quote } from './wording.ts';

export interface SchemaProblem {
  /** `invalid` breaks draft 2020-12. The others are well formed, but no value can be checked against them. */
  kind: 'invalid' | 'reference' | 'pattern';
  at: JsonPath;
  message: string;
}

const isSchema = (value: unknown): boolean => isObject(value) || typeof value === 'boolean';
const shown = (value: unknown): string => (typeof value === 'string' ? quote(value) : kindOf(value));

function keywordProblems({ schema, at }: Subschema): SchemaProblem[] {
  const wrongValues = Object.entries(schema).flatMap(([keyword, value]) => {
    const rule = keywordRules.get(keyword);
    if (!rule || value === undefined || rule.accepts(value)) return [];
    const message =
      modernSpelling(keyword, value) ?? `"${keyword}" must be ${rule.expects}; it is ${shown(value)}.`;
    return [{ at: [...at, keyword], message }];
  });
  const wrongChildren = childrenOf(schema)
    .filter(([, child]) => !isSchema(child))
    .map(([step, child]) => ({
      at: [...at, ...step],
      message:
        modernSpelling(step.join('.'), child) ??
        `${quote(step.join('.'))} must be a schema, such as {"type": "string"}; it is ${shown(child)}.`,
    }));
  return [...wrongValues, ...wrongChildren].map((problem) => ({ kind: 'invalid', ...problem }));
}

function referenceProblems({ schema: { $ref }, at }: Subschema, resolve: Resolve): SchemaProblem[] {
  if (typeof $ref !== 'string' || resolve($ref) !== undefined) return [];
  const message = $ref.startsWith('#')
    ? `The $ref ${quote($ref)} points to nothing in this schema. Correct it, or add the definition.`
    : `The $ref ${quote($ref)} is remote and is not fetched. Copy the definition into "$defs".`;
  return [{ kind: 'reference', at: [...at, '$ref'], message }];
}

function patternsOf(schema: JsonObject): [JsonPath, string][] {
  const keys = isObject(schema.patternProperties) ? Object.keys(schema.patternProperties) : [];
  const patterns = keys.map((key): [JsonPath, string] => [['patternProperties', key], key]);
  return typeof schema.pattern === 'string' ? [[['pattern'], schema.pattern], ...patterns] : patterns;
}

function patternProblems({ schema, at }: Subschema): SchemaProblem[] {
  return patternsOf(schema).flatMap(([step, pattern]) => {
    const { problem } = compilePattern(pattern);
    return problem ? [{ kind: 'pattern', at: [...at, ...step], message: problem }] : [];
  });
}

/** What stops a schema from being used at all. This compiles no patterns, so it is cheap. */
export function structuralProblems(schema: unknown): SchemaProblem[] {
  if (!isSchema(schema)) {
    return [{ kind: 'invalid', at: [], message: `A schema must be an object; this is ${kindOf(schema)}.` }];
  }
  const resolve = resolverFor(schema);
  const problems = subschemas(schema).flatMap((subschema) => [
    ...keywordProblems(subschema),
    ...referenceProblems(subschema, resolve),
  ]);
  if (hasRefCycle(schema, 'endless')) {
    const message =
      'A $ref cycle never reaches a type, so no value can be checked. Give one of its links a real schema.';
    problems.push({ kind: 'reference', at: [], message });
  }
  return problems;
}

/** Everything that is wrong with a schema as JSON Schema draft 2020-12. */
export const schemaProblems = (schema: unknown): SchemaProblem[] => [
  ...structuralProblems(schema),
  ...subschemas(schema).flatMap(patternProblems),
];
