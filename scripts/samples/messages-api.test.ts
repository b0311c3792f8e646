import Anthropic from '@anthropic-ai/sdk';
import { expect, test, vi } from 'vitest';
import { extract } from '../../content/samples/extract-any.ts';
import { nextTurn } from '../../content/samples/force-first.ts';
import { answer } from '../../content/samples/tool-loop.ts';
import { askWithSearch } from '../../content/samples/tool-search.ts';
import { createMockFetch } from '../../sandbox/api/mock-fetch.ts';
import { callsIn, textIn } from '../../sandbox/run/calls.ts';
import { loadEncoder } from '../../src/encoder/node.ts';
import descriptions from './tools.json' with { type: 'json' };

const fetch = createMockFetch({ embed: await loadEncoder() });
const client = new Anthropic({ apiKey: 'sample', baseURL: 'http://127.0.0.1', fetch });
const tools = (...names) =>
  names.map((name) => ({ name, description: descriptions[name], input_schema: { type: 'object' } }));
const called = (response) => callsIn(response).map(({ tool }) => tool);

test('the loop runs the call and answers from its result', async () => {
  const run = vi.fn(async () => '4 bikes');
  const response = await answer(client, tools('get_dock_status'), run, 'How many bikes are at the dock?');
  expect(run).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ name: 'get_dock_status' }));
  expect(textIn(response)).toContain('4 bikes');
});

test('`any` picks the schema that fits, and makes a call even when none does', async () => {
  const records = tools('record_invoice', 'record_credit_note');
  expect((await extract(client, records, 'Credit note 88 for £40')).name).toBe('record_credit_note');
  expect((await extract(client, records, 'Hello there')).type).toBe('tool_use');
});

test('the first turn is forced and the second is free', async () => {
  const roster = tools('record_lot_details', 'find_past_sales');
  const messages = [{ role: 'user', content: 'What prices did similar vases fetch at past sales?' }];
  const first = await nextTurn(client, roster, messages);
  expect(called(first)).toEqual(['record_lot_details']);

  const result = { type: 'tool_result', tool_use_id: first.content[0].id, content: 'Recorded.' };
  messages.push({ role: 'assistant', content: first.content }, { role: 'user', content: [result] });
  expect(called(await nextTurn(client, roster, messages))).toEqual(['find_past_sales']);
});

test('a deferred tool is searched for and then called', async () => {
  const question = 'Book the lorry in for an inspection.';
  const response = await askWithSearch(client, tools('track_shipment'), tools('book_inspection'), question);
  expect(response.content.map(({ type }) => type)).toContain('tool_search_tool_result');
  expect(called(response)).toEqual(['book_inspection']);
});
