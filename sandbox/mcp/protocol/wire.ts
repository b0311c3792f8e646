import type { WireMessage } from './connect.ts';

export interface WireSummary {
  label: string;
  /** What is worth noticing in the message, where anything is. */
  remark?: string;
}

const methodRemarks = new Map([
  ['initialize', 'A handshake opens the session and fixes the revision and the capabilities.'],
  ['notifications/initialized', 'A notification has no id and gets no reply.'],
  [
    'server/discover',
    'No handshake and no session: every request carries the revision and capabilities in _meta.',
  ],
  ['elicitation/create', 'The server sends a request of its own while the call stays open.'],
]);

export function summarise({ message, from }: WireMessage): WireSummary {
  if ('method' in message) {
    const retry = message.params && 'inputResponses' in message.params;
    const remark = retry
      ? "The client repeats the call, with the user's answer in inputResponses."
      : methodRemarks.get(message.method);
    return { label: message.method, remark };
  }
  if ('error' in message) {
    return {
      label: `error ${message.error.code}`,
      remark: 'A protocol error: the request itself failed, and there is no result.',
    };
  }
  const { resultType, isError, action } = message.result;
  if (resultType === 'input_required') {
    return {
      label: 'result: input_required',
      remark: 'The server cannot send requests, so it ends this call with a question.',
    };
  }
  if (isError)
    return {
      label: 'result: isError',
      remark: 'A tool error is an ordinary result, so the model can read it and recover.',
    };
  return { label: from === 'client' ? `result: ${action}` : 'result' };
}
