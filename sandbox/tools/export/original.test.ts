import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { documents, tool } from '../fixtures/forms.ts';
import { readTools } from '../read.ts';
import { exportOriginal } from './original.ts';

test.each(Object.entries(documents))('%s goes back with only the edit changed', (_, document) => {
  for (const write of [(value) => `${JSON.stringify(value, null, 2)}\n`, stringify]) {
    const text = write(document);
    expect(exportOriginal(text, readTools(text).tools)).toMatchObject({ text, unedited: text });
    const edited = exportOriginal(text, [{ ...tool, name: 'find_title' }]);
    expect(edited.text).toBe(text.replace('find_book', 'find_title'));
    expect(edited.unedited).toBe(text);
  }
});

test('extra fields follow their tools, and a new tool takes the form but nothing else', () => {
  const mcp = (name) => ({ name, title: name, description: name, inputSchema: { type: 'object' } });
  const text = JSON.stringify({ tools: [mcp('a'), mcp('b'), mcp('c')] });
  const [a, , c] = readTools(text).tools;
  const added = { name: 'd', description: 'New', input_schema: { type: 'object' } };
  expect(JSON.parse(exportOriginal(text, [c, added, a]).text).tools).toEqual([
    mcp('c'),
    { name: 'd', description: 'New', inputSchema: { type: 'object' } },
    mcp('a'),
  ]);
});

test("an edited system prompt goes back into a request's own field", () => {
  const { text } = exportOriginal(JSON.stringify(documents['a request']), [tool], 'Be thorough.');
  expect(JSON.parse(text)).toEqual({ ...documents['a request'], system: 'Be thorough.' });
});
