import type { Suggestion, Vocabulary } from '../editor/completions.ts';
import { parameterTypes } from './parameters.ts';

const described = (details: Record<string, string>): Suggestion[] =>
  Object.entries(details).map(([label, detail]) => ({ label, detail }));

const toolKeys = described({
  name: 'letters, digits, _ and -',
  description: 'what it does, and when not to use it',
  input_schema: 'a JSON Schema of type object',
  input_examples: 'sample inputs that fit the schema',
  strict: 'constrain arguments to the schema',
  defer_loading: 'load only when tool search finds it',
  cache_control: 'end a cached prefix here',
  allowed_callers: 'who may call it',
});

const schemaKeys = described({
  type: 'the kind of value',
  description: 'what the model should put here',
  properties: 'the fields of an object',
  required: 'the fields that must be given',
  additionalProperties: 'false forbids other fields',
  enum: 'the only values allowed',
  items: 'the schema of each array item',
  format: 'such as date or email',
  pattern: 'a regular expression',
  minimum: 'the least number allowed',
  maximum: 'the greatest number allowed',
  default: 'the value when it is left out',
});

const formats = ['date', 'date-time', 'time', 'duration', 'email', 'hostname', 'uri', 'uuid', 'ipv4', 'ipv6'];
const plain = (labels: readonly string[]): Suggestion[] => labels.map((label) => ({ label }));

/** Completions for an array of Messages API tools. */
export const toolVocabulary: Vocabulary = {
  keys(path) {
    if (path.length === 0) return toolKeys;
    return path[0] === 'input_schema' && path.at(-1) !== 'properties' ? schemaKeys : [];
  },
  values(path) {
    if (path[0] !== 'input_schema') return [];
    if (path.at(-1) === 'type') return plain(parameterTypes);
    return path.at(-1) === 'format' ? plain(formats) : [];
  },
};
