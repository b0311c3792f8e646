import { expect, test } from 'vitest';
import {
  enumFrom,
  hasSimpleEnum,
  parametersOf,
  unusedName,
  withKeyword,
  withParameters,
} from './parameters.ts';

const tool = {
  name: 'list',
  input_schema: {
    type: 'object',
    properties: { limit: { type: 'integer', maximum: 9 }, tags: { $ref: '#/$defs/tags' }, any: true },
    required: ['ghost', 'limit'],
    $defs: { tags: { type: 'array' } },
  },
};

test('a pass through the form changes nothing that it does not show', () => {
  expect(JSON.stringify(withParameters(tool, parametersOf(tool)))).toBe(JSON.stringify(tool));
});

test('renaming a required parameter renames it in `required`', () => {
  const [limit, ...rest] = parametersOf(tool);
  expect(withParameters(tool, [{ ...limit, name: 'size' }, ...rest]).input_schema.required).toEqual([
    'ghost',
    'size',
  ]);
});

test('the form invents no empty array and sends integers as numbers', () => {
  const parameter = { name: 'limit', required: false, schema: { type: 'integer' } };
  const edited = (text) =>
    withParameters({ name: 't' }, [withKeyword(parameter, 'enum', enumFrom(text, 'integer'))]);
  expect(edited(' ').input_schema).toStrictEqual({
    type: 'object',
    properties: { limit: { type: 'integer' } },
  });
  expect(edited('3, 5').input_schema.properties.limit.enum).toEqual([3, 5]);
});

test('a parameter may be called __proto__', () => {
  const edited = withParameters({ name: 't' }, [
    { name: '__proto__', required: true, schema: { type: 'string' } },
  ]);
  expect(parametersOf(edited).map(({ name }) => name)).toEqual(['__proto__']);
});

test.each([[['a,b']], [[null, 'a']], [[' a']]])('the enum %j is left to the JSON view', (values) => {
  expect(hasSimpleEnum({ name: 'p', required: false, schema: { type: 'string', enum: values } })).toBe(false);
});

test('a new name avoids those in use', () => {
  expect(unusedName('tool', [{ name: 'tool' }, { name: 'tool_2' }])).toBe('tool_3');
});
