import type Anthropic from '@anthropic-ai/sdk';
import { hashText } from '../../random.ts';
import { type ApiRequest, forcesCall } from '../request.ts';

const SIGNATURE_PREFIX = 'mock_';

const sign = (thinking: string): string => `${SIGNATURE_PREFIX}${hashText(thinking).toString(36)}`;

/** Blocks that the real API signed cannot be checked here, so they pass. */
export const isAltered = ({ thinking, signature }: { thinking: string; signature: string }): boolean =>
  signature.startsWith(SIGNATURE_PREFIX) && signature !== sign(thinking);

/** The selector's reason stands in for the model's thinking. A forced turn starts at the call, so has none. */
export function thinkingBlocks(
  { thinking, tool_choice }: ApiRequest,
  reason: string,
): Anthropic.ThinkingBlock[] {
  if ((thinking?.type !== 'enabled' && thinking?.type !== 'adaptive') || forcesCall(tool_choice)) return [];
  const text = thinking.display === 'omitted' ? '' : `(Simulated) ${reason}`;
  return [{ type: 'thinking', thinking: text, signature: sign(text) }];
}
