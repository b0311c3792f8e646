import type Anthropic from '@anthropic-ai/sdk';
import { hashText, seededRandom } from '../../random.ts';
import type { Embed, Selection } from '../../selector/types.ts';
import type { CacheUse } from '../cache.ts';
import { type ApiRequest, forcesCall } from '../request.ts';
import { type Plan, planCalls } from './plan.ts';
import { searchBlocks } from './search.ts';
import { endReply, outputTokens } from './stop.ts';
import { currentTask, type Task } from './task.ts';
import { thinkingBlocks } from './thinking.ts';
import { answer, askForValues, preamble } from './wording.ts';

export interface ReplyOptions {
  embed?: Embed;
  seed?: string;
  cacheUse: CacheUse;
}

const text = (words: string): Anthropic.TextBlock => ({ type: 'text', text: words, citations: null });

function contentFor(request: ApiRequest, task: Task, plan: Plan, stamp: string): Anthropic.ContentBlock[] {
  const forced = forcesCall(request.tool_choice);
  const search = searchBlocks(request, plan, task.prompt, `srvtoolu_mock_${stamp}`);
  // A forced model cannot stop to ask, so it calls with whatever it has.
  const ready = plan.calls.filter(({ missing }) => forced || missing.length === 0);
  const [blocked] = plan.calls;
  if (ready.length === 0) return [...search, text(blocked ? askForValues(blocked) : answer(task.done))];
  const calls = ready.map(
    ({ tool, input }, index): Anthropic.ToolUseBlock => ({
      type: 'tool_use',
      id: `toolu_mock_${stamp}_${index}`,
      caller: { type: 'direct' },
      name: tool,
      input,
    }),
  );
  return [...search, ...(forced ? [] : [text(preamble(ready))]), ...calls];
}

function usageOf({ read, written, uncached }: CacheUse, output: number): Anthropic.Usage {
  return {
    input_tokens: uncached,
    output_tokens: output,
    cache_read_input_tokens: read,
    cache_creation_input_tokens: written['5m'] + written['1h'],
    cache_creation: { ephemeral_5m_input_tokens: written['5m'], ephemeral_1h_input_tokens: written['1h'] },
    output_tokens_details: null,
    server_tool_use: null,
    service_tier: 'standard',
    inference_geo: null,
    speed: null,
  };
}

/** The mock's answer to a request that the API would accept. The same request and seed give the same answer. */
export async function reply(
  request: ApiRequest,
  { embed, seed, cacheUse }: ReplyOptions,
): Promise<{ message: Anthropic.Message; selection?: Selection }> {
  const task = currentTask(request.messages);
  // Seeded by the task and not the turn, so that later turns remember what the first one chose.
  const random = seed === undefined ? undefined : seededRandom(`${seed}:${task.prompt}`);
  const plan = await planCalls(request, task, { embed, random });
  const stamp = hashText(JSON.stringify([seed, request.messages])).toString(36);
  const thinking = thinkingBlocks(request, plan.selection?.reason ?? 'No further call is needed.');
  const ending = endReply([...thinking, ...contentFor(request, task, plan, stamp)], request);
  const written = ending.content.reduce((sum, block) => sum + outputTokens(block), 0);
  return {
    selection: plan.selection,
    message: {
      id: `msg_mock_${stamp}`,
      type: 'message',
      role: 'assistant',
      model: request.model,
      ...ending,
      stop_details: null,
      container: null,
      diagnostics: null,
      usage: usageOf(
        cacheUse,
        ending.stop_reason === 'max_tokens' ? (request.max_tokens ?? written) : written,
      ),
    },
  };
}
