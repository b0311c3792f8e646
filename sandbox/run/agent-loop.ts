import type { CacheLayer } from '../api/prompt-blocks.ts';
import type { PromptCase, Workspace } from '../workspace.ts';
import { cachesLost } from './cache-layers.ts';
import { answerVerdict, executeCall, type TracedCall } from './call-fate.ts';
import { type Call, callsIn, foundIn, textIn } from './calls.ts';
import type { Exchange, RunClient, SendOptions } from './client.ts';
import { choiceForTurn, type RequestBody, requestBody } from './request-body.ts';
import { type TokenUsage, totalUsage } from './usage.ts';

export interface Turn extends Exchange {
  text: string;
  /** Deferred tools that tool search found before the calls. */
  found: string[];
  calls: TracedCall[];
  /** Layers of the previous turn's request that this one could not read from a cache. */
  cachesLost: CacheLayer[];
}

export interface Trace {
  mode: RunClient['mode'];
  prompt: PromptCase;
  turns: Turn[];
  ending: 'answered' | 'failed' | 'turn-limit';
  usage: TokenUsage;
}

export interface LoopOptions extends SendOptions {
  maxTurns?: number;
  /** Tools that the caller's own code refuses to run. */
  denied?: string[];
}

export const DEFAULT_MAX_TURNS = 6;

/** Required values that the mock neither found in the prompt nor copied from an earlier result. */
function inventedValues(call: Call, { selection, request }: Exchange): string[] {
  const missing = selection?.calls.find(({ tool }) => tool === call.tool)?.missing ?? [];
  const userSide = JSON.stringify(request.messages.filter(({ role }) => role === 'user'));
  const isQuoted = (value: unknown): boolean =>
    typeof value === 'number'
      ? userSide.split(/[^\w.-]+/).includes(String(value))
      : typeof value === 'string' && value !== '' && userSide.includes(value);
  return missing.filter((name) => !isQuoted(call.input[name]));
}

function nextRequest(workspace: Workspace, { request, response, calls }: Turn, turn: number): RequestBody {
  const results = calls.map(({ id, result }) => ({
    type: 'tool_result',
    tool_use_id: id,
    content: result.content,
    ...(result.isError && { is_error: true }),
  }));
  return {
    ...request,
    tool_choice: choiceForTurn(workspace.toolChoices, turn),
    messages: [
      ...request.messages,
      { role: 'assistant', content: response?.content },
      ...(results.length > 0 ? [{ role: 'user', content: results }] : []),
    ],
  };
}

function endingOf({ failure, calls, response }: Turn): Trace['ending'] | undefined {
  if (failure) return 'failed';
  return calls.length === 0 && response?.stop_reason !== 'pause_turn' ? 'answered' : undefined;
}

/** Runs one prompt to its end, answering each call with the workspace's canned result. */
export async function runAgentLoop(
  workspace: Workspace,
  prompt: PromptCase,
  client: RunClient,
  { maxTurns = DEFAULT_MAX_TURNS, denied = [], ...sendOptions }: LoopOptions = {},
): Promise<Trace> {
  const turns: Turn[] = [];
  let ending: Trace['ending'] | undefined;
  while (!ending && turns.length < maxTurns) {
    const previous = turns.at(-1);
    const request = previous
      ? nextRequest(workspace, previous, turns.length)
      : requestBody(workspace, prompt.text);
    const exchange = await client.send(request, sendOptions);
    const calls = (exchange.failure ? [] : callsIn(exchange.response)).map((call) =>
      executeCall(call, {
        workspace,
        prompt,
        denied,
        isFirstTurn: !previous,
        invented: inventedValues(call, exchange),
      }),
    );
    const lost = previous ? cachesLost(previous.request, request) : [];
    const turn = {
      ...exchange,
      calls,
      text: textIn(exchange.response),
      found: foundIn(exchange.response),
      cachesLost: lost,
    };
    turns.push(turn);
    ending = endingOf(turn);
  }
  for (const call of turns.flatMap(({ calls }) => calls))
    call.fate.answer = answerVerdict(ending === 'answered');
  return { mode: client.mode, prompt, turns, ending: ending ?? 'turn-limit', usage: totalUsage(turns) };
}
