import { limits } from '../limits.ts';

const errorTypes = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  500: 'api_error',
  529: 'overloaded_error',
} as const;

/** Why a request gets an error in place of a message. */
export interface ApiError {
  status: keyof typeof errorTypes;
  /** A stable name for the cause. The API's wording can change, so grade on this. */
  rule: string;
  message: string;
  details?: { error_code: string };
}

export const invalid = (rule: string, message: string): ApiError => ({ status: 400, rule, message });

export const notEmulated = (feature: string): ApiError =>
  invalid('not-emulated', `The Toolwright mock does not emulate ${feature}. The real API may accept it.`);

export function errorResponse({ status, message, details }: ApiError, requestId = 'req_mock'): Response {
  return Response.json(
    { type: 'error', error: { type: errorTypes[status], message, details }, request_id: requestId },
    { status, headers: { 'request-id': requestId, ...(status === 429 && { 'retry-after': '1' }) } },
  );
}

export const tooLarge: ApiError = {
  status: 413,
  rule: 'too-large',
  message: `The request is larger than the mock's limit of ${limits.fileBytes / 1024 / 1024} MB.`,
};
