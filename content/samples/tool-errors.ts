import type { CallToolResult } from '@modelcontextprotocol/server';

export type Category =
  'transient' | 'validation' | 'business' | 'permission';

export function failure(
  errorCategory: Category,
  message: string,
  details: Record<string, unknown> = {},
): CallToolResult {
  const isRetryable = errorCategory === 'transient';
  const error = { errorCategory, isRetryable, message, ...details };
  return {
    isError: true,
    content: [{ type: 'text', text: JSON.stringify(error) }],
  };
}
