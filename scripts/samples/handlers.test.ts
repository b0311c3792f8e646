import { Client } from '@modelcontextprotocol/client';
import { InMemoryTransport, McpServer } from '@modelcontextprotocol/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addCatalogue } from '../../content/samples/catalogue-server.ts';
import { checkLoans } from '../../content/samples/loan-check.ts';
import { withRetries } from '../../content/samples/local-retry.ts';
import { loadCompanyReport } from '../../content/samples/narrow-loader.ts';
import { readBeforeCommenting } from '../../content/samples/order-hook.ts';
import { addRooms } from '../../content/samples/room-server.ts';
import { pageOf } from '../../content/samples/work-orders.ts';

const read = ({ isError = false, content }) => ({ isError, ...JSON.parse(content[0].text) });

async function clientOf(register) {
  const server = new McpServer({ name: 'sample', version: '1' });
  register(server);
  const client = new Client({ name: 'test', version: '1' });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  await client.connect(near);
  onTestFinished(() => client.close());
  return client;
}

test('a page is lean, and says how many there are and how to go on', () => {
  const matches = Array.from({ length: 25 }, (_, id) => ({ id, sync_status: 'clean' }));
  const first = JSON.parse(pageOf(matches));
  expect(first).toMatchObject({ total: 25, next: expect.stringContaining('offset 20') });
  expect(first.orders[19]).toEqual({ id: 19 });
  expect(JSON.parse(pageOf(matches, 20)).next).toBe('There are no more.');
});

test('no loans, no such car and an outage are three different results', async () => {
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  const check = async (register) => read(await checkLoans(register, 'V1'));
  expect(await check(async () => [])).toMatchObject({ isError: false, openLoans: [] });
  expect(await check(async () => null)).toMatchObject({ errorCategory: 'validation', isRetryable: false });
  expect(await check(() => Promise.reject(new Error('down')))).toMatchObject({
    isError: true,
    errorCategory: 'transient',
    isRetryable: true,
  });
});

test.each([
  [undefined, 1],
  ['permission', 1],
  ['transient', 3],
])('a lasting %s failure is tried %i times', async (errorCategory, attempts) => {
  expect(await withRetries(async () => ({ text: '', errorCategory }), 0)).toMatchObject({ attempts });
});

test.each([
  ['https://filings.example.org/2026.pdf', true],
  ['http://filings.example.org/2026.pdf', false],
  ['https://filings.example.org.evil.example/', false],
  ['https://filings.example.org@evil.example/', false],
  ['not an address', false],
])('loading %s is allowed: %s', async (address, allowed) => {
  const download = vi.fn(async () => 'The report');
  expect((await loadCompanyReport(download, address)).isError ?? false).toBe(!allowed);
  expect(download).toHaveBeenCalledTimes(allowed ? 1 : 0);
});

test('the hook denies comments until something has been read', async () => {
  const { PreToolUse, PostToolUse } = readBeforeCommenting();
  const [gate] = PreToolUse[0].hooks;
  expect((await gate()).hookSpecificOutput.permissionDecision).toBe('deny');
  await PostToolUse[0].hooks[0]();
  expect(await gate()).toEqual({});
});

test('the catalogue follows the data', async () => {
  const tables = { net_events: 'Leaks' };
  const client = await clientOf((server) => addCatalogue(server, () => tables));
  tables.work_done = 'Repairs';
  const { contents } = await client.readResource({ uri: 'warehouse://catalogue' });
  expect(contents[0].text).toBe('net_events: Leaks\nwork_done: Repairs');
});

test('the template and the prompt take their arguments', async () => {
  const client = await clientOf((server) => addRooms(server, (building, room) => `${building} ${room}`));
  const { contents } = await client.readResource({ uri: 'rooms://arts/12/timetable' });
  const { messages } = await client.getPrompt({ name: 'plan_exam', arguments: { seats: '40' } });
  expect(contents[0].text).toBe('arts 12');
  expect(messages[0].content.text).toContain('40 desks');
});
