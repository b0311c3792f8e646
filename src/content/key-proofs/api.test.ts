import { parse } from 'yaml';
import { requestError } from '../../../sandbox/api/check-request.ts';
import { ask, mockSdk, order, weather } from '../../../sandbox/api/test-support.ts';
import { blocksOf, optionsWhere, proveKeys } from './bank.ts';

const isAccepted = (fields) => requestError(ask('Hello.', { max_tokens: 4000, ...fields })) === undefined;
const toolNamed = (name) => ({ ...order, name });

proveKeys('refused-definitions', (question) => {
  const features = parse(blocksOf(question)[0]);
  return optionsWhere(question, ({ id }) => {
    const { name = id, input_schema, input_examples } = features[id];
    const letters = name.match(/of (\d+) letters/)?.[1];
    const tool = {
      name: letters ? 'a'.repeat(Number(letters)) : name,
      input_schema: { type: 'object', ...input_schema },
      input_examples,
    };
    return !isAccepted({ tools: [tool] });
  });
});

proveKeys('history-rejected', (question) => {
  const message = parse(blocksOf(question)[0]);
  const { content } = message;
  const ids = [...new Set(question.stem.match(/\bt\d\b/g))];
  const calls = ids.map((id) => ({ type: 'tool_use', id, name: order.name, input: { order_id: 'ORD-1' } }));
  const results = content.filter(({ type }) => type === 'tool_result');
  const unanswered = ids.find((id) => results.every(({ tool_use_id }) => tool_use_id !== id)) ?? ids[0];
  const repairs = {
    add: { content: [{ type: 'tool_result', tool_use_id: unanswered, content: 'Failed.' }, ...content] },
    content: {
      content: content.map((block) => (block.tool_use_id ? { ...block, content: 'Text.' } : block)),
    },
    reorder: { content: [...results.toReversed(), ...content.filter(({ type }) => type === 'text')] },
    role: { role: message.role === 'user' ? 'tool' : 'user' },
  };
  const opening = [
    { role: 'user', content: 'Where are my orders?' },
    { role: 'assistant', content: calls },
  ];
  return optionsWhere(question, ({ id }) =>
    isAccepted({ messages: [...opening, { ...message, ...repairs[id] }] }),
  );
});

proveKeys('refused-choice', (question) => {
  const { tools, ...shown } = parse(blocksOf(question)[0]);
  const name = shown.tool_choice.name ?? shown.tool_choice;
  const repairs = {
    auto: { tool_choice: { type: 'auto' } },
    declare: { tools: [toolNamed(name)] },
    object: { tool_choice: { type: 'tool', name } },
    thinking: { thinking: undefined },
  };
  const accepted = optionsWhere(question, ({ id }) =>
    isAccepted({ ...shown, tools: tools.map(toolNamed), ...repairs[id] }),
  );
  const stillForced = accepted.filter((id) => id !== 'auto');
  return stillForced.length > 0 ? stillForced : accepted;
});

const breakpoint = { cache_control: { type: 'ephemeral' } };
const long = (word) => `${word} `.repeat(600);
const cachedText = (text) => [{ type: 'text', text, ...breakpoint }];

proveKeys('cache-after-change', async (_, position) => {
  const search = { type: 'tool_search_tool_bm25_20251119', name: 'tool_search_tool_bm25' };
  const deferred = { ...order, defer_loading: true };
  const first = { ...weather, description: long('forecast'), ...breakpoint };
  const body = ask('', {
    tools: [search, deferred, first],
    tool_choice: { type: 'auto' },
    system: cachedText(long('rule')),
    messages: [{ role: 'user', content: cachedText(`${long('question')} Look up order ORD-1.`) }],
  });
  const discovery = [
    { type: 'server_tool_use', id: 'srvtoolu_1', name: search.name, input: { query: 'order' } },
    {
      type: 'tool_search_tool_result',
      tool_use_id: 'srvtoolu_1',
      content: {
        type: 'tool_search_tool_search_result',
        tool_references: [{ type: 'tool_reference', tool_name: order.name }],
      },
    },
  ];
  const change = [
    { tool_choice: { type: 'none' } },
    { tools: [search, deferred, { ...first, description: `Daily ${first.description}` }] },
    {
      messages: [
        ...body.messages,
        { role: 'assistant', content: discovery },
        { role: 'user', content: 'Go on.' },
      ],
    },
    { system: cachedText(`${long('rule')} Prefer the forecast.`) },
  ][position];

  const sdk = mockSdk();
  const written = (await sdk.messages.create(body)).usage.cache_creation_input_tokens;
  const read = (await sdk.messages.create({ ...body, ...change })).usage.cache_read_input_tokens;
  // The three parts are about equally long, so the share that is read counts those that survive.
  return [['all', 'two', 'messages', 'nothing'][Math.round((3 * read) / written)]];
});
