import { isObject, type JsonObject } from '../../tools/json.ts';
import { wordsOf } from '../../tools/lint/words.ts';
import { type Resolve, resolverFor, withRefsMerged } from '../../tools/schema-refs.ts';
import { anyOf, contentWords, stemOf, stemsOf } from '../text/words.ts';

export type ParameterKind =
  | 'choice'
  | 'boolean'
  | 'number'
  | 'object'
  | 'list'
  | 'url'
  | 'email'
  | 'file'
  | 'date'
  | 'time'
  | 'id'
  | 'text'
  | 'name';

export interface Parameter {
  name: string;
  /** With references and unions resolved. */
  schema: JsonObject;
  kind: ParameterKind;
  required: boolean;
  nameStems: string[];
  descriptionStems: string[];
  /** An object's properties, or a list's item. */
  children: Parameter[];
}

const MAX_DEPTH = 6;
const MAX_PARAMETERS = 300;

const lastWord = (words: string): RegExp => new RegExp(`(?:^| )${anyOf(words)}s?$`);
const KIND_BY_NAME: [ParameterKind, RegExp][] = [
  ['url', lastWord('url uri link website endpoint')],
  ['email', lastWord('email email_address')],
  [
    'id',
    lastWord(
      'id uuid number no key sku ref reference sha isbn token version iban ip ip_address postcode zip phone',
    ),
  ],
  ['file', /(?:^| )(?:files?|filename|filepath|paths?|directory|dir|attachment)(?: name| \w)?$/],
  ['date', /(?:^| )(?:date|day|deadline|due|until|since|datetime|timestamp|when|check ?(?:in|out))(?: |$)/],
  ['time', lastWord('time start end')],
  [
    'text',
    lastWord(`query q text message body content comment note reason description summary question prompt title subject
    claim statement topic keyword term pattern command sql expression detail string input request issue problem task search`),
  ],
];
const KIND_BY_DESCRIPTION: [ParameterKind, RegExp][] = [
  ['url', /\burl\b/],
  ['email', /\bemail(?: address|$)/],
  ['file', /\bfile(?: ?name| path|$)|\bpath\b/],
  ['id', /^(?:\w+ ){0,3}(?:id|identifier|number|code)(?: |$)/],
  ['date', /^(?:\w+ ){0,2}date\b|yyyy/],
];
const KIND_BY_FORMAT = new Map<unknown, ParameterKind>([
  ['uri', 'url'],
  ['url', 'url'],
  ['email', 'email'],
  ['date', 'date'],
  ['date-time', 'date'],
  ['time', 'time'],
  ['uuid', 'id'],
  ['ipv4', 'id'],
]);

export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const descriptionOf = (schema: JsonObject): string =>
  typeof schema.description === 'string' ? schema.description.slice(0, 400) : '';
export const typeOf = (schema: JsonObject): unknown =>
  Array.isArray(schema.type) ? (schema.type.find((type) => type !== 'null') ?? 'null') : schema.type;
export const choicesOf = (schema: JsonObject): unknown[] =>
  'const' in schema ? [schema.const] : listIn(typeOf(schema) === 'null' ? [null] : schema.enum);
const propertiesOf = (schema: JsonObject): JsonObject =>
  isObject(schema.properties) ? schema.properties : {};

/** One plain schema: references followed, `allOf` merged, and the first real branch of a union taken. */
function flattened(raw: unknown, resolve: Resolve): JsonObject {
  const merged = (schema: unknown): JsonObject => (isObject(schema) ? withRefsMerged(schema, resolve) : {});
  const schema = merged(raw);
  const branches = listIn(schema.anyOf ?? schema.oneOf)
    .map(merged)
    .filter(({ type }) => type !== 'null');
  const options = branches.flatMap(choicesOf);
  const branch = options.length > 0 ? { enum: options } : (branches[0] ?? {});
  const parts = [branch, ...listIn(schema.allOf).map(merged), schema];
  const entries = (pick: (part: JsonObject) => JsonObject): JsonObject =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(pick(part))));
  return {
    ...entries((part) => part),
    properties: entries(propertiesOf),
    required: parts.flatMap(({ required }) => listIn(required)),
  };
}

function kindOf(name: string, schema: JsonObject): ParameterKind {
  const type = typeOf(schema);
  if (choicesOf(schema).length > 0) return 'choice';
  if (type === 'boolean' || type === 'object') return type;
  if (type === 'number' || type === 'integer') return 'number';
  if (type === 'array') return 'list';
  if (Object.keys(propertiesOf(schema)).length > 0) return 'object';
  const among = (patterns: [ParameterKind, RegExp][], text: string): ParameterKind | undefined =>
    patterns.find(([, pattern]) => pattern.test(wordsOf(text).join(' ')))?.[0];
  const inferred =
    among(KIND_BY_NAME, name) ??
    (/\bor\b/.test(descriptionOf(schema)) ? undefined : among(KIND_BY_DESCRIPTION, descriptionOf(schema)));
  return KIND_BY_FORMAT.get(schema.format) ?? inferred ?? ('pattern' in schema ? 'id' : 'name');
}

/** False when the limits cut off something that a valid value must hold. */
export const isWhole = ({ kind, schema, children }: Parameter): boolean =>
  kind !== 'object' ||
  listIn(schema.required).every((key) => children.some((child) => child.name === key && isWhole(child)));

/** A tool's parameters as a tree. The limits on depth and size also end a schema that refers to itself. */
export function parametersOf(inputSchema: unknown): Parameter[] {
  const resolve = resolverFor(inputSchema);
  let budget = MAX_PARAMETERS;

  function childrenOf(name: string, schema: JsonObject, depth: number): Parameter[] {
    if (depth > MAX_DEPTH || budget <= 0) return [];
    if (typeOf(schema) === 'array') return [read(name, schema.items, true, depth)];
    const required = new Set(listIn(schema.required).filter((key) => typeof key === 'string'));
    const properties = new Map(Object.entries(propertiesOf(schema)));
    const keys = [...new Set([...properties.keys(), ...required])];
    // Required ones are read first, so that optional recursion cannot use up the budget.
    const kept = [...required, ...keys.filter((key) => !required.has(key))].slice(0, MAX_PARAMETERS);
    const children = new Map(
      kept.map((key) => [key, read(key, properties.get(key), required.has(key), depth)]),
    );
    return keys.flatMap((key) => children.get(key) ?? []);
  }

  function read(name: string, raw: unknown, required: boolean, depth: number): Parameter {
    budget--;
    const schema = flattened(raw, resolve);
    const ownWords = contentWords(name).length > 0 ? contentWords(name) : wordsOf(name);
    return {
      name,
      schema,
      required,
      kind: kindOf(name, schema),
      nameStems: ownWords.map(stemOf),
      descriptionStems: stemsOf(descriptionOf(schema)).slice(0, 10),
      children: childrenOf(name, schema, depth + (required ? 1 : 3)),
    };
  }

  return childrenOf('', { ...flattened(inputSchema, resolve), type: 'object' }, 0);
}
