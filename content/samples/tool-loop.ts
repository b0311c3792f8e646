import type Anthropic from '@anthropic-ai/sdk';

const MAX_TURNS = 10;

export async function answer(
  client: Anthropic,
  tools: Anthropic.Tool[],
  run: (call: Anthropic.ToolUseBlock) => Promise<string>,
  question: string,
): Promise<Anthropic.Message> {
  const messages: Anthropic.MessageParam[] = [
    { role: 'user', content: question },
  ];

  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const response = await client.messages.create({
      model: 'claude-haiku-5-5',
      max_tokens: 1024,
      tools,
      messages,
    });
    if (response.stop_reason === 'end_turn') return response;
    if (response.stop_reason !== 'tool_use') {
      throw new Error(`Stopped early: ${response.stop_reason}`);
    }

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const block of response.content) {
      if (block.type !== 'tool_use') continue;
      const content = await run(block);
      results.push({ type: 'tool_result', tool_use_id: block.id, content });
    }
    messages.push({ role: 'assistant', content: response.content });
    messages.push({ role: 'user', content: results });
  }
  throw new Error(`No answer after ${MAX_TURNS} turns`);
}
