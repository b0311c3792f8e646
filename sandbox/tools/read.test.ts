import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { workspaceSchema } from '../workspace.ts';
import { allowingInputError, damaged } from './fixtures/damage.ts';
import { documents, tool } from './fixtures/forms.ts';
import { lint } from './lint.ts';
import { readTools } from './read.ts';

const read = (document) => readTools(JSON.stringify(document));

test.each(Object.entries(documents))('reads %s, as JSON and as YAML', (_, document) => {
  expect(read(document).tools).toEqual([tool]);
  expect(readTools(stringify(document)).tools).toEqual([tool]);
});

test('names everything that it sets aside', () => {
  expect(read(documents['an MCP result']).notes.join()).toMatch(/"title" and "annotations".*"_meta"/);
  expect(read(documents['OpenAI responses tools']).notes.join()).toMatch(/"x-owner".*"code_interpreter"/);
  expect(read({ tools: [], nextCursor: 'b' }).notes.join()).toContain('one page of a longer list');
  expect(read([tool]).notes).toEqual([]);
});

test('keeps server tools and API fields, and gives a function without parameters a schema', () => {
  const kept = [
    { type: 'web_search_20260318', name: 'web_search', max_uses: 2 },
    { ...tool, defer_loading: true },
  ];
  expect(read([...kept, { type: 'function', function: { name: 'ping' } }]).tools).toEqual([
    ...kept,
    { name: 'ping', input_schema: { type: 'object', properties: {} } },
  ]);
});

test('a blank description in YAML is a missing one', () => {
  expect(readTools('name: a\ndescription:\n').tools).toEqual([{ name: 'a' }]);
});

test('an MCP tool without its schema is faulted for that alone', () => {
  const { tools } = read([documents['one MCP tool'], { name: 'b', title: 'B' }]);
  expect(tools[1]).toEqual({ name: 'b' });
});

test('a request brings its settings and conversation', () => {
  const earlier = [
    { role: 'user', content: 'Hello' },
    { role: 'assistant', content: 'Hello.' },
  ];
  const toolChoice = { type: 'tool', name: 'find_book', disable_parallel_tool_use: true };
  const { settings } = read({
    model: 'claude-haiku-4-5',
    system: [
      { type: 'text', text: 'One.' },
      { type: 'text', text: 'Two.' },
    ],
    tools: [tool],
    tool_choice: toolChoice,
    thinking: { type: 'enabled', budget_tokens: 1024 },
    messages: [...earlier, { role: 'user', content: [{ type: 'text', text: 'Find it' }] }],
  });
  expect(settings).toEqual({
    model: 'claude-haiku-4-5',
    system: 'One.\n\nTwo.',
    toolChoices: [toolChoice],
    thinking: 'manual',
    messages: earlier,
    prompts: [{ text: 'Find it' }],
  });
});

test("an OpenAI request's settings are translated, and its model set aside", () => {
  const { settings, notes } = read({
    model: 'other',
    tools: [],
    tool_choice: 'required',
    parallel_tool_calls: false,
    messages: [
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: 'Hi' },
    ],
  });
  expect(settings).toEqual({
    system: 'Be brief.',
    toolChoices: [{ type: 'any', disable_parallel_tool_use: true }],
    messages: [],
    prompts: [{ text: 'Hi' }],
  });
  expect(notes.join()).toContain('"model"');
});

test.each([
  [{ mcpServers: {} }, 'toolwright import'],
  [{ jsonrpc: '2.0', error: { message: 'Denied' } }, 'JSON-RPC error'],
  [{ event: 'message', data: { jsonrpc: '2.0' } }, 'server-sent event'],
  [{ tools: {} }, '"tools" must be a list'],
  [{ name: 'my-package', version: '1.0.0' }, 'No tools were found'],
  [[tool, 'b'], 'Tool 2 must be an object'],
  [[{ id: 1 }], 'Item 1 is not a tool'],
  [[{ ...tool, input_schema: '{}' }], 'the schema must be an object'],
  [Array(2001).fill(tool), 'limit of 2000'],
])('refusal %#: $1', (document, message) => {
  expect(() => read(document)).toThrow(message);
});

function expectUsableOrExplained(text) {
  allowingInputError(() => {
    const { tools, settings } = readTools(text);
    const findings = lint(workspaceSchema.parse({ tools, ...settings }));
    for (const { message } of findings) expect(message).not.toContain('[object Object]');
  });
}

test('damaged text gives a usable workspace or an explanation', async () => {
  const texts = Object.values(documents).flatMap((document) => [
    JSON.stringify(document),
    stringify(document),
  ]);
  await fc.assert(fc.property(damaged(...texts), expectUsableOrExplained), { numRuns: 500 });
});

test('a wrong value anywhere gives a usable workspace or an explanation', async () => {
  const wrong = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1, valueOf: 1 }));
  const rich = {
    ...tool,
    strict: true,
    input_schema: {
      type: 'object',
      properties: { p: { type: 'array', minItems: 1, enum: [1], default: 1 } },
    },
  };
  await fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(documents), rich, rich),
      fc.nat(18),
      wrong,
      (document, at, value) => {
        let position = 0;
        expectUsableOrExplained(
          JSON.stringify(document, (_, original) => (position++ === at ? value : original)),
        );
      },
    ),
    { numRuns: 1000 },
  );
});
