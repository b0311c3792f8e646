import { typesOf } from '../../schema-walk.ts';
import { quote } from '../../wording.ts';
import { eachParameter, type Rule } from '../rule.ts';

const TYPING_KEYWORDS = ['type', 'enum', 'const', 'anyOf', 'oneOf', 'allOf', '$ref'];

export const untypedParameter: Rule = {
  name: 'untyped-parameter',
  severity: 'warning',
  dimension: 'parameters',
  reason: 'Without a type the model may send a number as text, or JSON inside a string.',
  repair: 'Give it a "type", with "items" for an array and "properties" for an object.',
  lesson: 'parameters-and-results#names',
  facts: ['api.tool.design'],
  check: eachParameter(({ name, schema, nested, description }) => {
    if (typesOf(schema).includes('array') && !('items' in schema || 'prefixItems' in schema))
      return `${quote(name)} does not say what its items are.`;
    const explained = nested && description !== '';
    if (explained || TYPING_KEYWORDS.some((keyword) => schema[keyword] !== undefined)) return;
    return `${quote(name)} has no type.`;
  }),
};
