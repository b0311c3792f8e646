import type { CallToolResult } from '@modelcontextprotocol/server';
import { failure } from './tool-errors.ts';

const HOSTS = ['filings.example.org', 'reports.example.com'];

export async function loadCompanyReport(
  download: (url: URL) => Promise<string>,
  address: string,
): Promise<CallToolResult> {
  const url = URL.parse(address);
  if (url?.protocol !== 'https:' || !HOSTS.includes(url.host)) {
    return failure(
      'validation',
      `Only https reports on ${HOSTS.join(' or ')} can be loaded. ` +
        'If you need another source, tell the coordinator.',
    );
  }
  return { content: [{ type: 'text', text: await download(url) }] };
}
