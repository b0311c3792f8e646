import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readPrompts } from './read-prompts.ts';

const prompts = [
  { text: 'Where is it, "roughly"?', expected: ['track', 'notify'] },
  { text: 'Thanks', expected: [] },
  { text: '007' },
];

test.each([
  ['CSV', 'prompt,expected\n"Where is it, ""roughly""?",track notify\nThanks,none\n007,\n'],
  [
    'a spreadsheet',
    '\uFEFFSuite;\r\n;\r\nPrompt ;Expected tool\r\n"Where is it, ""roughly""?";track, notify\r\nThanks;-\r\n007;\r\n;\r\n',
  ],
  ['tabs', 'expected\ttext\n["track","notify"]\tWhere is it, "roughly"?\n[]\tThanks\n\t007'],
  ['JSONL', prompts.map(({ text, expected }) => JSON.stringify({ prompt: text, expected })).join('\r\n\r\n')],
  [
    'fenced JSONL with a comment',
    `\`\`\`jsonl\n// suite\n${prompts.map((prompt) => JSON.stringify(prompt)).join('\n')}\n\`\`\``,
  ],
  ['fenced CSV', '```csv\nprompt;expected\nWhere is it, "roughly"?;track|notify\nThanks;none\n007\n```\n'],
  ['a JSON list', JSON.stringify(prompts, null, 2)],
])('reads %s', (_, text) => {
  expect(readPrompts(text).prompts).toEqual(prompts);
});

test('without a header, each line is a prompt, commas and all', () => {
  const lines = ['Hello, world', '[urgent] "Refund" me', 'Fix this, text, please'];
  expect(readPrompts(`${lines.join('\n\n')}\n`).prompts).toEqual(lines.map((text) => ({ text })));
});

test('a code fence inside a quoted cell is part of the prompt', () => {
  const text = 'Fix this:\n```\na()\n```\nThanks';
  expect(readPrompts(`prompt\n"${text}"`).prompts).toEqual([{ text }]);
});

test('reads arguments, and names the fields that it does not use', () => {
  expect(readPrompts('{"id": 1, "prompt": "a", "arguments": {"limit": 3}}')).toEqual({
    prompts: [{ text: 'a', arguments: { limit: 3 } }],
    notes: ['Not used: "id".'],
  });
});

test.each([
  ['', 'No prompts'],
  ['{"prompt": "a"}\n{"prompt": "b"', 'Line 2, column 15'],
  ['{"expected": []}', 'Line 1 has no "prompt"'],
  ['{"prompt": "a", "expected": 3}', 'must be tool names'],
  ['prompt,expected\nHello, world,track', 'Row 2 has more cells'],
  ['prompt,expected\n"Hello,track', 'Check its quotes'],
  ['utterance,expected\na,b', 'no "prompt" column'],
  ['prompt,prompt\na,b', 'two columns'],
  ['a\n'.repeat(2001), 'limit of 2000'],
])('refusal %#: $1', (text, message) => {
  expect(() => readPrompts(text)).toThrow(message);
});

test('any text survives a spreadsheet', async () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'a,;"\n\té='), maxLength: 8 })
    .map((middle) => `a${middle}z`);
  await fc.assert(
    fc.property(fc.array(text, { minLength: 1 }), fc.constantFrom(',', ';', '\t'), (texts, delimiter) => {
      const csv = Papa.unparse(
        texts.map((prompt) => ({ prompt, expected: 't' })),
        { delimiter },
      );
      expect(readPrompts(csv).prompts.map((prompt) => prompt.text)).toEqual(texts);
    }),
  );
});
