import { isObject } from './json.ts';
import { SCHEMA_LIST_KEYWORDS, SCHEMA_MAP_KEYWORDS } from './schema-walk.ts';

interface KeywordRule {
  accepts: (value: unknown) => boolean;
  expects: string;
}

const TYPES: unknown[] = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'];

const isText = (value: unknown): boolean => typeof value === 'string';
const isSetOf = (value: unknown, accepts: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.every(accepts) && new Set(value).size === value.length;
const isType = (value: unknown): boolean => TYPES.includes(value);

const rules = (
  keywords: string[],
  expects: string,
  accepts: KeywordRule['accepts'],
): [string, KeywordRule][] => keywords.map((keyword) => [keyword, { expects, accepts }]);

/** What the draft 2020-12 meta-schema demands of each keyword's value, in words that a message can use. */
export const keywordRules: ReadonlyMap<string, KeywordRule> = new Map([
  ...rules(
    ['type'],
    `one of ${TYPES.join(', ')}, or a list of them`,
    (value) => isType(value) || (isSetOf(value, isType) && value.length > 0),
  ),
  ...rules(['required'], 'a list of distinct property names', (value) => isSetOf(value, isText)),
  ...rules(['enum', 'examples'], 'a list', Array.isArray),
  ...rules(
    [
      'title',
      'description',
      'pattern',
      'format',
      '$ref',
      '$dynamicRef',
      '$id',
      '$schema',
      '$anchor',
      '$comment',
    ],
    'text',
    isText,
  ),
  ...rules(['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'], 'a number', Number.isFinite),
  ...rules(['multipleOf'], 'a number above 0', (value) => typeof value === 'number' && value > 0),
  ...rules(
    ['Length', 'Items', 'Properties', 'Contains'].flatMap((noun) => [`min${noun}`, `max${noun}`]),
    'a whole number, 0 or more',
    (value) => Number.isInteger(value) && Number(value) >= 0,
  ),
  ...rules(
    ['uniqueItems', 'deprecated', 'readOnly', 'writeOnly'],
    'true or false',
    (value) => typeof value === 'boolean',
  ),
  ...rules(
    SCHEMA_LIST_KEYWORDS,
    'a list of one or more schemas',
    (value) => Array.isArray(value) && value.length > 0,
  ),
  ...rules(SCHEMA_MAP_KEYWORDS, 'an object that maps names to schemas', isObject),
  ...rules(
    ['dependentRequired'],
    'an object that maps names to lists of names',
    (value) => isObject(value) && Object.values(value).every((names) => isSetOf(names, isText)),
  ),
]);

/** The draft 2020-12 spelling of something that an older draft allowed. */
export function modernSpelling(keyword: string, value: unknown): string | undefined {
  if (keyword === 'required' && typeof value === 'boolean') {
    return `"required": ${value} is draft 3 syntax. Remove it, and name required properties in the parent's "required" array.`;
  }
  if (keyword === 'items' && Array.isArray(value)) {
    return 'A list under "items" is older syntax. Use "prefixItems" for a tuple, or one schema under "items".';
  }
  if (/^exclusiveM(in|ax)imum$/.test(keyword) && typeof value === 'boolean') {
    return `"${keyword}": ${value} is draft 4 syntax. Give "${keyword}" the bound itself, as a number.`;
  }
  return undefined;
}
