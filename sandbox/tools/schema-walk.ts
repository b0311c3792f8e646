import { isObject, type JsonObject, type JsonPath } from './json.ts';

export interface Subschema {
  schema: JsonObject;
  at: JsonPath;
}

const SCHEMA_KEYWORDS = [
  'items',
  'contains',
  'additionalProperties',
  'unevaluatedItems',
  'unevaluatedProperties',
  'propertyNames',
  'not',
  'if',
  'then',
  'else',
];
export const UNION_KEYWORDS = ['oneOf', 'allOf', 'anyOf'];
export const SCHEMA_LIST_KEYWORDS = [...UNION_KEYWORDS, 'prefixItems'];
export const SCHEMA_MAP_KEYWORDS = [
  'properties',
  'patternProperties',
  'dependentSchemas',
  '$defs',
  'definitions',
];

/** The values directly under a schema that stand where a schema should, with their relative paths. */
export function childrenOf(schema: JsonObject): [JsonPath, unknown][] {
  return Object.entries(schema).flatMap(([keyword, value]): [JsonPath, unknown][] => {
    if (SCHEMA_KEYWORDS.includes(keyword)) return [[[keyword], value]];
    if (SCHEMA_LIST_KEYWORDS.includes(keyword) && Array.isArray(value)) {
      return value.map((child, index) => [[keyword, index], child]);
    }
    if (SCHEMA_MAP_KEYWORDS.includes(keyword) && isObject(value)) {
      return Object.entries(value).map(([name, child]) => [[keyword, name], child]);
    }
    return [];
  });
}

/** A schema and every schema written inside it. References are not followed. */
export function subschemas(root: unknown): Subschema[] {
  const found: Subschema[] = [];
  const visit = (schema: unknown, at: JsonPath): void => {
    if (!isObject(schema)) return;
    found.push({ schema, at });
    for (const [step, child] of childrenOf(schema)) visit(child, [...at, ...step]);
  };
  visit(root, []);
  return found;
}

export const typesOf = (schema: JsonObject): string[] =>
  [schema.type].flat().filter((type) => typeof type === 'string');
