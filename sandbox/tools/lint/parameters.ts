import { isObject, type JsonObject, type JsonPath } from '../json.ts';
import { resolverFor, withRefsMerged } from '../schema-refs.ts';
import { subschemas, typesOf } from '../schema-walk.ts';
import { wordsOf } from './words.ts';

export interface Parameter {
  name: string;
  /** The last word of the name, which says what the value is: `url` for `callbackUrl`. */
  noun: string;
  at: JsonPath;
  /** With references followed, and a union with null reduced to its other member. */
  schema: JsonObject;
  description: string;
  /** Declared inside another parameter or a definition. */
  nested: boolean;
  /** A string with no enum, constant or pattern. */
  freeText: boolean;
}

function withoutNull(schema: JsonObject): JsonObject {
  const members = Array.isArray(schema.anyOf) ? schema.anyOf.filter(isObject) : [];
  const [only, ...others] = members.filter(({ type }) => type !== 'null');
  return only && others.length === 0 ? { ...only, ...schema } : schema;
}

/** Every property that a schema declares, at any depth. */
export function parametersOf(inputSchema: unknown): Parameter[] {
  const resolve = resolverFor(inputSchema);
  return subschemas(inputSchema)
    .filter(({ at }) => at.at(-2) === 'properties' && typeof at.at(-1) === 'string')
    .filter(({ at }) => at.at(-3) !== 'properties' && !['if', 'not'].includes(String(at.at(-3))))
    .map(({ schema: written, at }) => {
      const name = String(at.at(-1));
      const schema = withRefsMerged(withoutNull(written), resolve);
      return {
        name,
        noun: wordsOf(name).at(-1) ?? '',
        at: ['input_schema', ...at],
        schema,
        description: typeof schema.description === 'string' ? schema.description.trim() : '',
        nested: at.length > 2,
        freeText:
          typesOf(schema).includes('string') &&
          !['enum', 'const', 'pattern', 'oneOf'].some((key) => key in schema),
      };
    });
}
