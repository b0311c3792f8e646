import type Anthropic from '@anthropic-ai/sdk';

const flagForReview: Anthropic.Tool = {
  name: 'flag_for_review',
  description: 'Sends a page to a person when no other tool fits it.',
  input_schema: {
    type: 'object',
    properties: { reason: { type: 'string' } },
    required: ['reason'],
  },
};

export async function extract(
  client: Anthropic,
  recordTools: Anthropic.Tool[],
  page: string,
): Promise<Anthropic.ToolUseBlock> {
  const response = await client.messages.create({
    model: 'claude-haiku-5-5',
    max_tokens: 1024,
    tools: [...recordTools, flagForReview],
    tool_choice: { type: 'any', disable_parallel_tool_use: true },
    messages: [{ role: 'user', content: page }],
  });
  const call = response.content.find((block) => block.type === 'tool_use');
  // Even a forced call can be cut short by max_tokens.
  if (call && response.stop_reason === 'tool_use') return call;
  throw new Error(`No record: ${response.stop_reason}`);
}
