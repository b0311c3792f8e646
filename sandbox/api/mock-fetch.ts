import { InputError, messageOf } from '../input-error.ts';
import { limits } from '../limits.ts';
import { readJson } from '../read-json.ts';
import type { Embed, Selection } from '../selector/types.ts';
import { type ApiError, errorResponse, invalid, notEmulated, tooLarge } from './api-error.ts';
import { createPromptCache } from './cache.ts';
import { type AcceptedRequest, checkRequest, type RequestContext, unknownModel } from './check-request.ts';
import { modelInfo, modelPage } from './model-list.ts';
import { findModel, modelProfiles } from './models.ts';
import { promptBlocks, sumTokens } from './prompt-blocks.ts';
import { reply } from './reply/reply.ts';
import { headerErrors } from './rules/headers.ts';
import { eventStream } from './stream.ts';

export interface MockOptions {
  /** Without an encoder, selections are provisional. */
  embed?: Embed;
  /** Receives the reasons behind a reply, with the `request-id` header of that reply. */
  onSelection?: (selection: Selection, requestId: string) => void;
}

export type MockFetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

async function readRequest(
  http: Request,
  endpoint: RequestContext['endpoint'],
): Promise<AcceptedRequest | { error: ApiError }> {
  const text = await http.text();
  if (text.length > limits.fileBytes) return { error: tooLarge };
  const version = http.headers.get('anthropic-version') ?? undefined;
  return checkRequest(readJson(text, 'The request body'), { endpoint, version });
}

const asApiError = (error: unknown): ApiError =>
  error instanceof InputError
    ? invalid('body', error.message)
    : { status: 500, rule: 'mock-fault', message: `The mock failed: ${messageOf(error)}` };

/** A `fetch` that answers as the Messages API does. Each one has a prompt cache of its own. */
export function createMockFetch({ embed, onSelection }: MockOptions = {}): MockFetch {
  const cache = createPromptCache();
  let requests = 0;

  async function createMessage(http: Request, requestId: string): Promise<Response | ApiError> {
    const checked = await readRequest(http, 'messages');
    if ('error' in checked) return checked.error;
    const { request, model } = checked;
    const cacheUse = cache(promptBlocks(request, model), model.cacheMinimum);
    const seed = http.headers.get('x-mock-seed') ?? undefined;
    const { message, selection } = await reply(request, { embed, seed, cacheUse });
    if (selection) onSelection?.(selection, requestId);
    if (!request.stream) return Response.json(message);
    return new Response(eventStream(message), {
      headers: { 'content-type': 'text/event-stream; charset=utf-8' },
    });
  }

  async function countTokens(http: Request): Promise<Response | ApiError> {
    const checked = await readRequest(http, 'count_tokens');
    if ('error' in checked) return checked.error;
    return Response.json({ input_tokens: sumTokens(promptBlocks(checked.request, checked.model)) });
  }

  async function route(http: Request, requestId: string): Promise<Response | ApiError> {
    const { pathname, searchParams } = new URL(http.url);
    const endpoint = `${http.method} ${pathname}`;
    if (endpoint === 'POST /v1/messages') return createMessage(http, requestId);
    if (endpoint === 'POST /v1/messages/count_tokens') return countTokens(http);
    if (endpoint === 'GET /v1/models') return Response.json(modelPage(modelProfiles, searchParams));
    const [, id] = endpoint.match(/^GET \/v1\/models\/([^/]+)$/) ?? [];
    if (!id) return { ...notEmulated(endpoint), status: 404 };
    const model = findModel(id);
    return model ? Response.json(modelInfo(model)) : unknownModel(id);
  }

  return async (input, init) => {
    const http = new Request(input, init);
    const requestId = `req_mock_${++requests}`;
    const [headerError] = headerErrors(http.headers);
    const outcome = headerError ?? (await route(http, requestId).catch(asApiError));
    if ('rule' in outcome) return errorResponse(outcome, requestId);
    outcome.headers.set('request-id', requestId);
    outcome.headers.set('x-mock', `simulated; tokens=estimated${embed ? '' : '; selection=provisional'}`);
    return outcome;
  };
}
