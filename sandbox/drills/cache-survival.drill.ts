import { cacheLayers } from '../api/prompt-blocks.ts';
import { searchTool } from '../api/tool-search.ts';
import { pick, shuffled } from '../random.ts';
import { cachesLost } from '../run/cache-layers.ts';
import type { RequestBody } from '../run/request-body.ts';
import type { ToolDefinition } from '../tools/definition.ts';
import type { Drill } from './drill.ts';

const tool = (name: string): ToolDefinition => ({ name, input_schema: { type: 'object' } });

const previous: RequestBody = {
  model: 'claude-haiku-5-5',
  max_tokens: 1024,
  tools: [
    searchTool,
    tool('lookup_order'),
    tool('issue_refund'),
    { ...tool('export_invoices'), defer_loading: true },
  ],
  system: 'You are the support agent.',
  tool_choice: { type: 'auto' },
  messages: [{ role: 'user', content: 'Where is my order?' }],
};

interface Change {
  text: string;
  apply(body: RequestBody): Partial<RequestBody>;
}

const editsTool =
  (fields: object): Change['apply'] =>
  ({ tools }) => ({
    tools: tools?.map((item) => (item.name === 'lookup_order' ? { ...item, ...fields } : item)),
  });
const appends =
  (content: unknown): Change['apply'] =>
  ({ messages }) => ({
    messages: [...messages, { role: 'assistant', content }, { role: 'user', content: 'Go on.' }],
  });
const found = { tool_references: [{ type: 'tool_reference', tool_name: 'export_invoices' }] };

/** Grouped by the part of the request that they touch, so that two from different groups never conflict. */
const changeGroups: Change[][] = [
  [
    {
      text: 'corrects one word in the description of `lookup_order`',
      apply: editsTool({ description: 'New' }),
    },
    { text: 'lists the same tools in another order', apply: ({ tools }) => ({ tools: tools?.toReversed() }) },
    {
      text: 'leaves out `issue_refund`, which this step does not need',
      apply: ({ tools }) => ({ tools: tools?.filter(({ name }) => name !== 'issue_refund') }),
    },
  ],
  [
    {
      text: 'updates the time of day written in the system prompt',
      apply: ({ system }) => ({ system: `${system} 14:05` }),
    },
    {
      text: 'adds a sentence to the system prompt that steers towards `lookup_order`',
      apply: ({ system }) => ({ system: `${system} Look first.` }),
    },
  ],
  [
    { text: 'changes `tool_choice` from `auto` to `none`', apply: () => ({ tool_choice: { type: 'none' } }) },
    { text: 'changes `tool_choice` from `auto` to `any`', apply: () => ({ tool_choice: { type: 'any' } }) },
    {
      text: 'sets `disable_parallel_tool_use`',
      apply: () => ({ tool_choice: { type: 'auto', disable_parallel_tool_use: true } }),
    },
  ],
  [
    { text: 'appends the model’s reply and a new user message', apply: appends('It has shipped.') },
    {
      text: 'appends a turn in which tool search found a deferred tool',
      apply: appends([{ type: 'tool_search_tool_result', tool_use_id: 'search', content: found }]),
    },
  ],
  [{ text: 'raises `max_tokens`', apply: () => ({ max_tokens: 2048 }) }],
];

/** By the number of layers lost. */
const options = [
  {
    id: 'all',
    text: 'Tools, system and messages',
    when: 'the request only appends to the conversation, or changes something outside the prompt',
  },
  {
    id: 'tools-system',
    text: 'Tools and system',
    when: 'the earliest change is to `tool_choice`, the parallel flag or an earlier message',
  },
  { id: 'tools', text: 'Tools only', when: 'the earliest change is to the system prompt' },
  { id: 'none', text: 'None of them', when: 'a loaded tool definition is edited, added, removed or moved' },
];

const drill: Drill = {
  title: 'Which caches survive?',
  task: '2.3',
  lesson: 'large-catalogues#caching',
  generate(random) {
    const changes = shuffled(changeGroups, random)
      .slice(0, pick([1, 1, 2], random))
      .map((group) => pick(group, random));
    const next = Object.assign({}, previous, ...changes.map(({ apply }) => apply(previous)));
    const lost = cachesLost(previous, next);
    const here = lost[0]
      ? `Here the first layer affected is ${lost[0]}.`
      : 'Here the cached prefix is unchanged.';
    return {
      stem: `A support agent has just sent a request with cache breakpoints after its tools, its system prompt and its last message. A minute later, the next request ${changes.map(({ text }) => text).join(', and also ')}.\n\nWhich cached layers can that request still read?`,
      options: options.map(({ id, text, when }, count) => ({
        id,
        text,
        correct: count === lost.length,
        why: `That is the outcome when ${when}. ${here}${count === lost.length ? ` The prefix runs ${cacheLayers.join(', ')}, and a change loses its own layer and all later ones.` : ''}`,
      })),
    };
  },
};

export default drill;
