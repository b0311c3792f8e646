import Anthropic from '@anthropic-ai/sdk';
import { messageOf } from '../input-error.ts';

const explanations = {
  'bad-key':
    'The API did not accept this key. Copy it again from the Claude Console, and check that it has not been revoked.',
  'browser-barred':
    'Your key may be fine, but your organisation does not allow API calls from a browser. Run the same cases from a terminal with `toolwright eval --live`.',
  billing:
    'The account has no credit left or has reached its spending limit. Check billing in the Claude Console.',
  forbidden: 'This key may not use that model or feature. Choose another model, or ask an administrator.',
  'unknown-model': 'The API does not know this model, or the address is wrong. Choose a model from the list.',
  'forcing-refused':
    'This model does not accept tool_choice "any" or "tool". Choose a model that does, or use "auto" with an instruction and strict tools.',
  'invalid-request':
    'The API refused the request before any model read it. Its message names the part to change.',
  'rate-limited':
    'The API is limiting your rate of requests, and retrying did not help. Wait a minute, then run fewer prompts.',
  overloaded:
    'The API is overloaded, and retrying did not help. Your request is not at fault. Try again shortly.',
  'server-error': 'The API failed on its side. Try again shortly.',
  unreachable:
    'The API could not be reached. Check your connection, and any proxy, gateway or browser extension that could block the request.',
  'broken-stream': 'The reply broke off part of the way through, so it was discarded. Run this prompt again.',
  refusal:
    'The model declined this request. Reword the prompt, and remove any parameter that asks the model for its reasoning.',
  truncated: 'The reply ran out of tokens, so any call in it may be incomplete. It was not scored.',
  'schema-not-enforced':
    'The API could not hold the reply to the strict schema. Discard it and run none of its calls.',
  cancelled: 'The run was cancelled.',
} as const;

export type FailureKind = keyof typeof explanations;

/** Why a request gave nothing that can be scored. It never holds the key. */
export interface Failure {
  kind: FailureKind;
  /** The cause and the repair, for the learner. */
  explanation: string;
  status?: number;
  /** The API's error type, such as `invalid_request_error`. */
  type?: string;
  /** The API's or the SDK's own words. */
  message: string;
}

/** Every other request of a run would meet the same failure. */
export const stopsRun = ({ kind }: Failure): boolean =>
  [
    'bad-key',
    'browser-barred',
    'billing',
    'forbidden',
    'unknown-model',
    'forcing-refused',
    'rate-limited',
    'unreachable',
  ].includes(kind);

function kindOf(error: unknown, message: string): FailureKind {
  if (error instanceof Anthropic.APIUserAbortError) return 'cancelled';
  if (error instanceof Anthropic.APIConnectionError) return 'unreachable';
  // Without a status, the failure came after the 200.
  if (!(error instanceof Anthropic.APIError) || error.status === undefined) return 'broken-stream';
  if (error.status === 401) return message.includes('CORS') ? 'browser-barred' : 'bad-key';
  if (error.status === 402 || /credit balance|usage limits/i.test(message)) return 'billing';
  if (error.status === 403) return 'forbidden';
  if (error.status === 404) return 'unknown-model';
  if (error.status === 429) return 'rate-limited';
  if (error.status === 529) return 'overloaded';
  if (error.status >= 500) return 'server-error';
  return /tool_choice.*not supported for this model/.test(message) ? 'forcing-refused' : 'invalid-request';
}

export function explainError(error: unknown): Failure {
  const api = error instanceof Anthropic.APIError ? error : undefined;
  const message = api?.apiMessage ?? messageOf(error);
  const kind = kindOf(error, message);
  return {
    kind,
    explanation: explanations[kind],
    message,
    status: api?.status,
    type: api?.type ?? undefined,
  };
}

const unusableStops: Partial<Record<Anthropic.StopReason, FailureKind>> = {
  refusal: 'refusal',
  max_tokens: 'truncated',
  model_context_window_exceeded: 'truncated',
  schema_enforcement_failed: 'schema-not-enforced',
};

/** A reply can arrive with status 200 and still be unusable. */
export function explainStop({ stop_reason: reason }: Anthropic.Message): Failure | undefined {
  const kind = reason ? unusableStops[reason] : 'broken-stream';
  return kind && { kind, explanation: explanations[kind], message: `stop_reason: ${reason}` };
}
