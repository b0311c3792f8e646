import type Anthropic from '@anthropic-ai/sdk';

type StreamEvent = Anthropic.RawMessageStreamEvent | { type: 'ping' };

const pieces = (text: string): string[] => text.match(/.{1,48}/gsu) ?? [];

/** A block as it starts, and the deltas that complete it. */
function split(block: Anthropic.ContentBlock): [Anthropic.ContentBlock, Anthropic.RawContentBlockDelta[]] {
  switch (block.type) {
    case 'text':
      return [{ ...block, text: '' }, pieces(block.text).map((text) => ({ type: 'text_delta', text }))];
    case 'thinking':
      return [
        { ...block, thinking: '', signature: '' },
        [
          ...pieces(block.thinking).map((thinking) => ({ type: 'thinking_delta' as const, thinking })),
          { type: 'signature_delta', signature: block.signature },
        ],
      ];
    case 'tool_use':
    case 'server_tool_use':
      return [
        { ...block, input: {} },
        pieces(JSON.stringify(block.input)).map((json) => ({ type: 'input_json_delta', partial_json: json })),
      ];
    default:
      return [block, []];
  }
}

function* streamEvents(message: Anthropic.Message): Generator<StreamEvent> {
  const { content, stop_reason, stop_sequence, stop_details, container, usage } = message;
  const opening = {
    content: [],
    stop_reason: null,
    stop_sequence: null,
    usage: { ...usage, output_tokens: 1 },
  };
  yield { type: 'message_start', message: { ...message, ...opening } };
  yield { type: 'ping' };
  for (const [index, block] of content.entries()) {
    const [start, deltas] = split(block);
    yield { type: 'content_block_start', index, content_block: start };
    for (const delta of deltas) yield { type: 'content_block_delta', index, delta };
    yield { type: 'content_block_stop', index };
  }
  yield { type: 'message_delta', delta: { stop_reason, stop_sequence, stop_details, container }, usage };
  yield { type: 'message_stop' };
}

/** A finished message as server-sent events. */
export const eventStream = (message: Anthropic.Message): string =>
  Array.from(
    streamEvents(message),
    (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`,
  ).join('');
