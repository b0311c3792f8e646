import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { validateValue } from './json-schema.ts';
import { schemaProblems } from './schema-problems.ts';

const failures = (schema, value) =>
  validateValue(schema, value).map(({ path, keyword }) => `${path} ${keyword}`);

describe('validateValue', () => {
  test('reports causes, not the schemas that hold them', () => {
    const line = {
      properties: { sku: { type: 'string' } },
      required: ['count'],
      additionalProperties: false,
    };
    const schema = {
      properties: { lines: { items: line }, note: { anyOf: [{ type: 'string' }, { type: 'null' }] } },
    };
    expect(
      validateValue(schema, { lines: [{ sku: 1, 'a/é': 2 }], note: 3 }).map(({ message }) => message),
    ).toEqual([
      '"lines.0" does not have required property "count".',
      '"lines.0.sku" has type "number". Expected "string".',
      '"lines.0.a/é" is not allowed by the schema.',
      '"note" does not match any subschemas.',
    ]);
  });

  test('tells absent, empty and null apart, and never reads text as a number', () => {
    const schema = { properties: { limit: { type: 'integer' }, tags: { type: 'array', minItems: 1 } } };
    expect(failures(schema, { limit: 3 })).toEqual([]);
    expect(failures(schema, { limit: '3' })).toEqual(['limit type']);
    expect(failures(schema, { tags: [] })).toEqual(['tags minItems']);
    expect(failures(schema, { tags: null })).toEqual(['tags type']);
  });

  test('resolves any local pointer, and sound recursion', () => {
    const schema = {
      properties: { a: { type: 'string' }, b: { $ref: '#/properties/a' }, next: { $ref: '#' } },
    };
    expect(failures(schema, { b: 'x', next: { next: { b: 1 } } })).toEqual(['next.next.b type']);
  });

  test.each([
    [{ $ref: 'https://schemas.invalid/a.json' }, 'is remote'],
    [{ $ref: '#/$defs/constructor', $defs: {} }, 'points to nothing'],
    [
      { $ref: '#/$defs/a', $defs: { a: { $ref: '#/$defs/b' }, b: { allOf: [{ $ref: '#/$defs/a' }] } } },
      'cycle',
    ],
    [{ type: 'text' }, 'must be one of'],
  ])('explains why %j cannot be used', (schema, cause) => {
    expect(validateValue(schema, 1)).toEqual([
      { path: '', keyword: 'schema', message: expect.stringContaining(cause) },
    ]);
  });

  test('stops references that double at each step', () => {
    const twice = (n) => ({ allOf: [{ $ref: `#/$defs/${n + 1}` }, { $ref: `#/$defs/${n + 1}` }] });
    const $defs = { ...Array.from({ length: 60 }, (_, n) => twice(n)), 60: {} };
    expect(validateValue({ $ref: '#/$defs/0', $defs }, 1)[0].message).toContain('expand past the limit');
  });

  test('runs patterns that would never finish on the native engine', () => {
    const text = `${'a'.repeat(200)}!`;
    expect(failures({ pattern: '^(a+)+$' }, text)).toEqual([' pattern']);
    expect(failures({ propertyNames: { pattern: '^(a+)+$' } }, { [text]: 1 })).toContain(`${text} pattern`);
    expect(failures({ patternProperties: { '^(a+)+$': false, a$: true } }, { [text]: 1, aa: 1 })).toEqual([
      'aa false',
    ]);
  });

  test('keeps a format beside a pattern, and leaves its arguments untouched', () => {
    const schema = Object.freeze({ format: 'date', pattern: '^2027' });
    expect(failures(schema, '2027-13-01')).toEqual([' format']);
    expect(failures(schema, '2026-12-01')).toEqual([' pattern']);
  });

  test('never throws, whatever the schema', async () => {
    const keyword = fc.constantFrom(
      'type',
      '$ref',
      '$id',
      'items',
      'properties',
      'pattern',
      'allOf',
      'enum',
      '__proto__',
    );
    await fc.assert(
      fc.property(fc.dictionary(keyword, fc.jsonValue()), fc.jsonValue(), (schema, value) => {
        for (const problem of validateValue(schema, value)) expect(problem.message).toMatch(/\w/);
      }),
    );
  });
});

describe('schemaProblems', () => {
  test.each([
    [
      { properties: { a: { type: 'string', required: true } } },
      'properties.a.required',
      'parent\'s "required" array',
    ],
    [{ items: [{ type: 'number' }] }, 'items', 'prefixItems'],
    [{ exclusiveMinimum: true }, 'exclusiveMinimum', 'draft 4'],
    [{ properties: { a: 'string' } }, 'properties.a', 'must be a schema'],
    [{ anyOf: [] }, 'anyOf', 'one or more'],
    [{ required: ['a', 'a'] }, 'required', 'distinct'],
    [{ pattern: '(?=a)' }, 'pattern', 'lookaround'],
    [{ pattern: '[a' }, 'pattern', 'cannot be compiled'],
  ])('points into %j', (schema, path, advice) => {
    const [problem, ...others] = schemaProblems(schema);
    expect([problem.at.join('.'), others]).toEqual([path, []]);
    expect(problem.message).toContain(advice);
  });

  test('does not mistake property names or data for keywords', () => {
    const properties = {
      type: { type: 'string' },
      required: { default: { type: 5 } },
      $ref: { pattern: '^\\u00e9\\\\1$' },
    };
    expect(schemaProblems({ type: ['object', 'null'], properties })).toEqual([]);
  });
});
