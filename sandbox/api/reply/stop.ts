import type Anthropic from '@anthropic-ai/sdk';
import type { ApiRequest } from '../request.ts';
import { estimateTokens, firstTokens } from '../tokens.ts';

export type Ending = Pick<Anthropic.Message, 'content' | 'stop_reason' | 'stop_sequence'>;

export function outputTokens(block: Anthropic.ContentBlock): number {
  if (block.type === 'text') return estimateTokens(block.text);
  if (block.type === 'thinking') return estimateTokens(block.thinking);
  return 'input' in block ? estimateTokens(block.name + JSON.stringify(block.input)) : 0;
}

function cutShort(block: Anthropic.ContentBlock, tokens: number): Anthropic.ContentBlock[] {
  if (block.type === 'text' && tokens > 0) return [{ ...block, text: firstTokens(block.text, tokens) }];
  return block.type === 'tool_use' && tokens > 0 ? [{ ...block, input: {} }] : [];
}

function firstStop(text: string, sequences: string[]): { sequence: string; at: number } | undefined {
  return sequences
    .map((sequence) => ({ sequence, at: text.indexOf(sequence) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)[0];
}

/** Ends the reply where `stop_sequences` or `max_tokens` would. */
export function endReply(blocks: Anthropic.ContentBlock[], request: ApiRequest): Ending {
  const content: Anthropic.ContentBlock[] = [];
  let budget = request.max_tokens ?? Infinity;
  for (const block of blocks) {
    const stop =
      block.type === 'text' && firstStop(firstTokens(block.text, budget), request.stop_sequences ?? []);
    if (stop) {
      content.push({ ...block, text: block.text.slice(0, stop.at) });
      return { content, stop_reason: 'stop_sequence', stop_sequence: stop.sequence };
    }
    if (outputTokens(block) > budget) {
      return {
        content: [...content, ...cutShort(block, budget)],
        stop_reason: 'max_tokens',
        stop_sequence: null,
      };
    }
    budget -= outputTokens(block);
    content.push(block);
  }
  const calls = content.some(({ type }) => type === 'tool_use');
  return { content, stop_reason: calls ? 'tool_use' : 'end_turn', stop_sequence: null };
}
