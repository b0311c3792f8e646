import { limits } from '../limits.ts';
import { toolRefusals } from '../tools/refusals.ts';
import { type ApiError, invalid, notEmulated } from './api-error.ts';
import { findModel, type ModelProfile } from './models.ts';
import { promptBlocks } from './prompt-blocks.ts';
import { type ApiRequest, countRequestSchema, messageRequestSchema } from './request.ts';
import { errorsBeforeShape } from './rules/before-shape.ts';
import { historyErrors } from './rules/history.ts';
import { CURRENT_VERSION, choiceErrors, samplingErrors, thinkingErrors } from './rules/settings.ts';
import { shapeError } from './rules/shape.ts';
import { isSearchTool } from './tool-search.ts';

const MAX_BREAKPOINTS = 4;

export interface RequestContext {
  endpoint?: 'messages' | 'count_tokens';
  version?: string;
}

export interface AcceptedRequest {
  request: ApiRequest;
  model: ModelProfile;
}

function* ruleErrors({ request, model }: AcceptedRequest, context: RequestContext): Generator<ApiError> {
  if (request.tools.length > limits.tools) yield notEmulated(`more than its limit of ${limits.tools} tools`);
  for (const { code, message } of toolRefusals(request.tools)) yield invalid(code, message);
  if (context.endpoint === 'count_tokens' && request.tools.some(isSearchTool)) {
    yield invalid(
      'count-server-tool',
      'Server tools, tool search included, are not supported by count_tokens.',
    );
  }
  yield* samplingErrors(request, model, context.version ?? CURRENT_VERSION);
  yield* thinkingErrors(request, model);
  yield* choiceErrors(request, model);
  yield* historyErrors(request, model);
  const breakpoints = promptBlocks(request, model).filter(({ ttl }) => ttl).length;
  if (breakpoints > MAX_BREAKPOINTS) {
    yield invalid(
      'breakpoints',
      `A maximum of ${MAX_BREAKPOINTS} blocks with cache_control may be provided. Found ${breakpoints}.`,
    );
  }
}

/** The request in normal form, or the first error that the API would give. */
export function checkRequest(
  body: unknown,
  context: RequestContext = {},
): AcceptedRequest | { error: ApiError } {
  const [early] = errorsBeforeShape(body);
  if (early) return { error: early };
  const schema = context.endpoint === 'count_tokens' ? countRequestSchema : messageRequestSchema;
  const parsed = schema.safeParse(body, { reportInput: true });
  if (!parsed.success) return { error: shapeError(parsed.error) };
  const model = findModel(parsed.data.model);
  if (!model) return { error: unknownModel(parsed.data.model) };
  const accepted = { request: parsed.data, model };
  const [error] = ruleErrors(accepted, context);
  return error ? { error } : accepted;
}

export const unknownModel = (id: string): ApiError => ({
  status: 404,
  rule: 'model',
  message: `model: ${id}. GET /v1/models lists the models that the mock emulates.`,
});

/** The error that a request body would get, if any. */
export function requestError(body: unknown, context?: RequestContext): ApiError | undefined {
  const checked = checkRequest(body, context);
  return 'error' in checked ? checked.error : undefined;
}
