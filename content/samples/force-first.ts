import type Anthropic from '@anthropic-ai/sdk';

/** Sends one request of the loop. Only the opening one is forced. */
export function nextTurn(
  client: Anthropic,
  tools: Anthropic.Tool[],
  messages: Anthropic.MessageParam[],
): Promise<Anthropic.Message> {
  const isFirstTurn = messages.length === 1;
  return client.messages.create({
    model: 'claude-haiku-5-5',
    max_tokens: 1024,
    tools,
    messages,
    tool_choice: isFirstTurn
      ? { type: 'tool', name: 'record_lot_details' }
      : { type: 'auto' },
  });
}
