import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { serve } from '@hono/node-server';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { run } from './commands/import.ts';

const pagedServer = (mode) => [
  '--',
  process.execPath,
  fileURLToPath(new URL('./fixtures/paged-server.mjs', import.meta.url)),
  mode,
];
const printedTools = () => JSON.parse(console.log.mock.calls[0][0]).tools;

async function listen(fetch) {
  const server = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  await once(server, 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, close };
}

beforeEach(() => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test('reads every page of an older stdio server, which gets the environment', async () => {
  vi.stubEnv('TOOL_OWNER', 'billing');
  expect(await run(pagedServer('sound'))).toBe(0);
  expect(printedTools()).toHaveLength(70);
  expect(printedTools()[69]).toEqual({
    name: 'tool_69',
    inputSchema: { type: 'object' },
    'x-owner': 'billing',
  });
  expect(console.error).toHaveBeenCalledWith('70 tools from paged (protocol 2025-11-25).');
});

test('passes faulty definitions on, for the linter to explain', async () => {
  await run(pagedServer('faulty'));
  expect(printedTools()[0].inputSchema).toEqual({ type: 'string' });
});

test('reads a current HTTP server, sending headers', async () => {
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: 'shelf', version: '1' });
    server.registerTool('find_book', { description: 'Finds a book.' }, () => ({ content: [] }));
    return server;
  });
  const { url } = await listen((request) =>
    request.headers.get('authorization') === 'Bearer a:b'
      ? handler.fetch(request)
      : new Response('', { status: 401 }),
  );
  await run([url, '--header', 'Authorization: Bearer a:b']);
  expect(printedTools()).toMatchObject([{ name: 'find_book', description: 'Finds a book.' }]);
  expect(console.error.mock.calls[0][0]).toContain('2026-07-28');
  await expect(run([url])).rejects.toThrow('wants credentials');
});

test.each([
  ['no endpoint', () => new Response('', { status: 404 }), 'no Streamable HTTP endpoint'],
  [
    'a web page',
    () => new Response('<p>', { headers: { 'content-type': 'text/html' } }),
    'did not answer as an MCP server',
  ],
  ['silence', () => new Promise(() => {}), 'timed out after 1 s'],
])('explains %s over HTTP', async (_, respond, message) => {
  const { url } = await listen(respond);
  await expect(run([url, '--timeout', '1'])).rejects.toThrow(message);
});

test('explains a server that has stopped', async () => {
  const { url, close } = await listen(() => new Response());
  close();
  await expect(run([url])).rejects.toThrow('connection was refused');
});

test.each([
  [pagedServer('endless'), 'pages never end'],
  [pagedServer('toolless'), 'does not offer tools'],
  [['--timeout', '0.3', ...pagedServer('silent')], 'timed out'],
  [['--', process.execPath, '-e', '0'], 'closed the connection'],
  [['--', 'toolwright-no-such-command'], 'no such command'],
  [[], 'Give one URL'],
  [['server.js'], 'put -- before its command'],
  [['--timeout', 'soon', '--', 'node'], '--timeout must be'],
])('refuses %j', async (args, message) => {
  await expect(run(args)).rejects.toThrow(message);
  expect(console.log).not.toHaveBeenCalled();
});

test('refuses a malformed header without repeating it', async () => {
  const { url } = await listen(() => new Response());
  await expect(run([url, '--header', 'secret'])).rejects.toThrow(
    /^A --header is malformed\. Write it as "Name: value"\.$/,
  );
});
