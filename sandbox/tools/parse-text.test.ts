import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { limits } from '../limits.ts';
import { parseText } from './parse-text.ts';

const value = { name: 'a', list: [1, 'no'] };
const json = JSON.stringify(value, null, 2);

test.each([
  ['comments and trailing commas', '// tools\n{"name": "a", /* x */ "list": [1, "no",],}'],
  ['a byte-order mark and CRLF', `\uFEFF${json.replaceAll('\n', '\r\n')}`],
  ['YAML', '---\n# tools\nname: a\nlist: [1, no]\n'],
  ['YAML with CR alone', 'name: a\rlist:\r  - 1\r  - no\r'],
  ['a fence', `\`\`\`json\r\n${json}\r\n\`\`\`\r\n`],
  ['a YAML fence', '\uFEFF~~~yaml\nname: a\nlist: [1, no]\n~~~'],
  ['an indented fence', `1. Tools:\n   \`\`\`json\n${json}\n   \`\`\``],
  ['a TypeScript fence', `\`\`\`ts\n${json}\n\`\`\``],
  ['a fence on one line', `\`\`\`json ${JSON.stringify(value)} \`\`\`\n`],
  ['a fence that was cut off', `\`\`\`\n${json}`],
])('reads %s', (_, text) => {
  expect(parseText(text).value).toEqual(value);
});

test('says that prose around a fence was left out', () => {
  expect(parseText(`Here you are:\n\`\`\`json\n${json}\n\`\`\``).notes).toEqual([
    expect.stringContaining('left out'),
  ]);
});

test('says when a file that is not UTF-8 has lost characters', () => {
  const text = new TextDecoder().decode(Buffer.from('{"name": "Café"}', 'latin1'));
  expect(parseText(text).notes).toEqual([expect.stringContaining('Save it as UTF-8')]);
});

test('leaves a fence inside a YAML description alone', () => {
  expect(parseText('description: |\n  ```json\n  {}\n  ```\n').value).toEqual({
    description: '```json\n{}\n```\n',
  });
});

test('keeps __proto__ as an ordinary key', () => {
  for (const text of ['{"__proto__": {"a": 1}}', '__proto__: {a: 1}']) {
    expect(JSON.stringify(parseText(text).value)).toBe('{"__proto__":{"a":1}}');
  }
});

const aliasBomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join(
  '\n',
);

test.each([
  ['{\r\n  "a": 1\r\n  "b": 2\r\n}', 'Line 3, column 3: a comma is missing'],
  ['Text\n```json\n{"a": True}\n```', 'Line 3, column 7: True is Python'],
  ['{“a”: 1}', 'Line 1, column 2: this is a curly quote'],
  ['{"a": "C:\\work"}', 'Line 1, column 7: this string has an invalid escape'],
  ['[{"a": 1}', 'closing "]"'],
  ['{"a": 1e999}', 'Line 1, column 7: this number is too large'],
  ['{"a": 1, "a": 2}', 'Line 1, column 10: the key "a" appears twice'],
  ['a: 1\nb: 2\na: 3', 'Line 3, column 1: the key "a" appears twice'],
  ['a: Use when: asked', 'quote text that contains'],
  ['a: 1\n---\nb: 2', 'second YAML document'],
  ['a: 1\nb:\u00a02\nc: 3', 'Line 2, column 3: this is a non-breaking'],
  ['a: *b', 'Line 1, column 4: no anchor &b'],
  ['a: &a [*a]', 'limit of 64 levels'],
  [`a0: &a0 x\n${aliasBomb}`, 'expand past the limit'],
  ['['.repeat(100_000), 'Line 1, column 65: this is nested deeper than the limit of 64'],
  [`${'- '.repeat(65)}a`, 'limit of 64 levels'],
  ['```json\n[]\n```\n```json\n[]\n```', 'Line 4, column 8: a second code block'],
  [' \n', 'empty'],
  ['[\0]\0', 'UTF-16'],
  ['é'.repeat(limits.fileBytes / 2 + 1), 'limit of 10 MB'],
])('refusal %#: $1', (text, message) => {
  expect(() => parseText(text)).toThrow(message);
});

test('JSON and YAML of one value read alike', async () => {
  await fc.assert(
    fc.property(fc.jsonValue(), (data) => {
      const text = JSON.stringify({ data });
      expect(JSON.stringify(parseText(text).value)).toBe(text);
      expect(JSON.stringify(parseText(stringify(JSON.parse(text))).value)).toBe(text);
    }),
  );
});
