import { SdkErrorCode } from '@modelcontextprotocol/client';
import { InputError, messageOf } from '../../sandbox/input-error.ts';
import { isObject } from '../../sandbox/tools/json.ts';

const METHOD_NOT_FOUND = -32601;
const NEEDS_CREDENTIALS = 'It wants credentials. Pass them with --header "Authorization: Bearer …".';
const WRONG_PATH =
  'It has no Streamable HTTP endpoint at that path, which is often /mcp. HTTP+SSE is not supported.';

/** The error's own codes and statuses, and those of the errors that it wraps. */
function codesOf(error: unknown): unknown[] {
  if (!isObject(error)) return [];
  return [...codesOf(error.cause), ...codesOf(error.data), error.status, error.code];
}

/** The cause and repair for a failure of the MCP client. */
export function importFailure(error: unknown, seconds: number): string {
  if (error instanceof InputError) return error.message;
  const advice = new Map<unknown, string>([
    ['ENOENT', 'There is no such command. Check its spelling and your PATH.'],
    ['EACCES', 'Permission to run it was denied.'],
    ['ECONNREFUSED', 'The connection was refused. Check that the server is running on that port.'],
    ['ENOTFOUND', 'The host was not found. Check the URL.'],
    [401, NEEDS_CREDENTIALS],
    [403, NEEDS_CREDENTIALS],
    [404, WRONG_PATH],
    [405, WRONG_PATH],
    [METHOD_NOT_FOUND, 'It does not offer tools.'],
    [SdkErrorCode.RequestTimeout, `It timed out after ${seconds} s. If it is only slow, raise --timeout.`],
    [
      SdkErrorCode.ConnectionClosed,
      'It closed the connection before answering. Check that it is an MCP server and starts cleanly.',
    ],
  ]);
  const known = codesOf(error).find((code) => advice.has(code));
  return (
    advice.get(known) ??
    `It did not answer as an MCP server should: ${messageOf(error).replace(/\s+/g, ' ').slice(0, 300)}`
  );
}
