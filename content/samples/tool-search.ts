import type Anthropic from '@anthropic-ai/sdk';

export function askWithSearch(
  client: Anthropic,
  everyday: Anthropic.Tool[],
  rare: Anthropic.Tool[],
  question: string,
): Promise<Anthropic.Message> {
  return client.messages.create({
    model: 'claude-sonnet-5-5',
    max_tokens: 4096,
    tools: [
      ...everyday,
      {
        type: 'tool_search_tool_bm25_20251119',
        name: 'tool_search_tool_bm25',
        // The last loaded tool ends the cached prefix.
        cache_control: { type: 'ephemeral' },
      },
      ...rare.map((tool) => ({ ...tool, defer_loading: true })),
    ],
    messages: [{ role: 'user', content: question }],
  });
}
