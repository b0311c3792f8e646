import Anthropic from '@anthropic-ai/sdk';
import { createMockFetch } from '../api/mock-fetch.ts';
import { InputError } from '../input-error.ts';
import type { Embed, Selection } from '../selector/types.ts';
import { explainError, explainStop, type Failure } from './failure.ts';
import type { RequestBody } from './request-body.ts';

export type ClientOptions =
  { mode: 'mock'; embed?: Embed } | { mode: 'live'; apiKey: string; baseURL?: string; maxRetries?: number };

/** One request and what came of it, as plain data that can cross a worker's boundary. */
export interface Exchange {
  request: RequestBody;
  /** Absent when the API gave an error. */
  response?: Anthropic.Message;
  /** Set when there is no response, or when it cannot be used. */
  failure?: Failure;
  /** The mock's probabilities and reasons. */
  selection?: Selection;
}

export interface SendOptions {
  /** Makes the mock sample. Live requests ignore it. */
  seed?: number;
  signal?: AbortSignal;
}

export interface RunClient {
  mode: ClientOptions['mode'];
  sdk: Anthropic;
  /** Never rejects: a failure comes back in the exchange. */
  send(request: RequestBody, options?: SendOptions): Promise<Exchange>;
}

function checkedKey(pasted: string): string {
  const key = pasted.trim();
  if (/^[!-~]+$/.test(key)) return key;
  throw new InputError('The API key is empty, or holds a space or an unusual character. Copy it again.');
}

/** Mock and live runs share one path through the SDK. Only the `fetch` differs. */
export function createClient(options: ClientOptions): RunClient {
  const selections = new Map<string, Selection>();
  const sdk = new Anthropic({
    dangerouslyAllowBrowser: true,
    ...(options.mode === 'live'
      ? { apiKey: checkedKey(options.apiKey), baseURL: options.baseURL, maxRetries: options.maxRetries }
      : {
          apiKey: 'mock',
          baseURL: 'http://mock.invalid',
          maxRetries: 0,
          fetch: createMockFetch({
            embed: options.embed,
            onSelection: (selection, id) => selections.set(id, selection),
          }),
        }),
  });

  async function send(request: RequestBody, { seed, signal }: SendOptions = {}): Promise<Exchange> {
    const headers = options.mode === 'mock' && seed !== undefined ? { 'x-mock-seed': String(seed) } : {};
    try {
      // A learner's request may be invalid on purpose, and it is for the API to say so.
      const stream = sdk.messages.stream(request as unknown as Anthropic.MessageStreamParams, {
        headers,
        signal,
      });
      const { parsed_output: _, ...response } = await stream.finalMessage();
      const requestId = stream.request_id ?? '';
      const selection = selections.get(requestId);
      selections.delete(requestId);
      return { request, response, selection, failure: explainStop(response) };
    } catch (error) {
      return { request, failure: explainError(error) };
    }
  }

  return { mode: options.mode, sdk, send };
}
