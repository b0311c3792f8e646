import { test as base, expect, type Page, type Request, type Route } from '@playwright/test';
import { createMockFetch } from '../sandbox/api/mock-fetch.ts';
import { chromiumOptions } from '../scripts/browsers.ts';
import {
  button,
  exported,
  field,
  openSandbox,
  results,
  savedWith,
  sharedLink,
  showTab,
  storedText,
} from './sandbox-support.ts';

const KEY = 'marker-key-for-tests';
const headers = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': '*',
  'x-should-retry': 'false',
};
const emulator = createMockFetch({});

/** Answers as the emulator does, after `change` has had its way with the body. */
const emulated =
  (change = (body: string) => body) =>
  async (route: Route) => {
    const request = route.request();
    const reply = await emulator(request.url(), {
      method: request.method(),
      headers: request.headers(),
      body: request.postData(),
    });
    await route.fulfill({
      status: reply.status,
      headers: { ...Object.fromEntries(reply.headers), ...headers },
      body: change(await reply.text()),
    });
  };

const refuse = (status: number, type: string, message: string) => (route: Route) =>
  route.fulfill({ status, headers, json: { type: 'error', error: { type, message } } });

// Every request to another origin is answered here, so none can reach the real API.
const test = base.extend<{ requests: Request[] }>({
  requests: [
    async ({ context, baseURL }, use) => {
      const requests: Request[] = [];
      context.on('request', (request) => requests.push(request));
      await context.route((url) => url.protocol.startsWith('http') && url.origin !== baseURL, emulated());
      await use(requests);
    },
    { auto: true },
  ],
});
// Should a route ever miss, no name resolves.
const launchOptions = chromiumOptions();
launchOptions.args.push('--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1', '--no-proxy-server');
test.use({ launchOptions });

async function giveKey(page: Page): Promise<void> {
  await showTab(page, 'Live');
  await page.getByLabel('API key').fill(KEY);
  await button(page, 'Use this key').click();
}

const messagesAmong = (requests: Request[]): Request[] =>
  requests.filter((request) => request.url().includes('/v1/messages'));

test('a run shows its cost first and its usage after, and the key goes nowhere but the API', async ({
  page,
  requests,
}) => {
  await openSandbox(page);
  await field(page, 'System prompt').fill('Be brief.');
  await giveKey(page);
  await expect(page.getByLabel('Live model')).toHaveValue('claude-haiku-5-5');
  await expect(results(page)).toContainText(/An estimated [\d,]+ input tokens, costing/);
  expect(messagesAmong(requests)).toHaveLength(0);

  await button(page, 'Send 6 requests').click();
  await expect(results(page)).toContainText(/of 6 live runs.*used [\d,]+ input tokens/s);
  await expect(page.getByRole('list', { name: /mock against live/ }).getByText(/^(dis)?agree/)).toHaveCount(
    6,
  );
  expect(messagesAmong(requests).map((request) => request.postDataJSON().temperature)).toEqual(
    Array(6).fill(undefined),
  );

  await showTab(page, 'Trace');
  await expect(results(page)).toContainText(/At most 6 requests.*would cost (less than|about) \$/);
  await button(page, 'Trace it live').click();
  await expect(results(page).getByText('Claude', { exact: true })).toBeVisible();
  await button(page, 'Raw Request 1').click();
  await button(page, 'Raw Response 1').click();
  await savedWith(page, 'Be brief.');
  const link = await sharedLink(page);
  const surfaces = [
    await page.content(),
    await storedText(page),
    link,
    await exported(page, 'curl', 'request.sh'),
    await exported(page, 'TypeScript', 'request.ts'),
    await exported(page, 'Workspace', 'workspace.json'),
  ];
  expect(surfaces.filter((text) => text.includes(KEY))).toEqual([]);
  const carriers = requests.filter((request) =>
    JSON.stringify([request.url(), request.headers(), request.postData()]).includes(KEY),
  );
  expect(new Set(carriers.map((request) => new URL(request.url()).pathname))).toEqual(
    new Set(['/v1/models', '/v1/messages']),
  );
  expect(new Set(carriers.map((request) => new URL(request.url()).origin)).size).toBe(1);

  await openSandbox(page);
  await showTab(page, 'Live');
  await expect(page.getByLabel('API key')).toHaveValue('');
});

test('a remembered key outlives the page, starts no run from a link, and can be forgotten', async ({
  page,
  requests,
}) => {
  await openSandbox(page);
  await showTab(page, 'Live');
  await page.getByLabel(/^Remember it/).check();
  await giveKey(page);
  await expect(button(page, 'Send 6 requests')).toBeEnabled();
  await page.goto(await sharedLink(page));
  await page.reload();
  await expect(page.getByText('Opened from a link')).toBeVisible();
  await showTab(page, 'Live');
  await expect(button(page, 'Send 6 requests')).toBeEnabled();
  expect(messagesAmong(requests)).toHaveLength(0);
  await button(page, 'Forget the key').click();
  expect(await storedText(page)).not.toContain(KEY);
});

test('stopping a run keeps what has finished, and at most four requests are in flight', async ({
  page,
  context,
}) => {
  let received = 0;
  await context.route('**/v1/messages', (route) => (++received <= 2 ? emulated()(route) : undefined));
  await openSandbox(page);
  await giveKey(page);
  await page.getByLabel('Runs of each prompt').selectOption('3');
  await button(page, 'Send 18 requests').click();
  await expect.poll(() => received).toBe(6);
  await button(page, 'Stop').click();
  await expect(results(page)).toContainText('Stopped after 2 of 18 requests');
  expect(received).toBe(6);
});

test('each failure is explained', async ({ page, context }) => {
  await context.route('**/v1/models*', refuse(401, 'authentication_error', 'invalid key'), { times: 1 });
  await openSandbox(page);
  await giveKey(page);
  await expect(results(page)).toContainText('The API did not accept this key');
  await button(page, 'Try this key again').click();

  const failures = {
    'toolwright eval --live': refuse(
      401,
      'authentication_error',
      'CORS requests are not allowed for this Organization',
    ),
    'does not accept tool_choice': refuse(
      400,
      'invalid_request_error',
      'tool_choice: type "tool" and "any" are not supported for this model.',
    ),
    'limiting your rate': refuse(429, 'rate_limit_error', 'Slow down'),
    'overloaded_error: <b>Busy</b>': refuse(529, 'overloaded_error', '<b>Busy</b>'),
    'The model declined': emulated((body) => body.replace(/"stop_reason":"\w+"/, '"stop_reason":"refusal"')),
    'ran out of tokens': emulated((body) =>
      body.replace(/"stop_reason":"\w+"/, '"stop_reason":"max_tokens"'),
    ),
    'broke off': emulated((body) => body.slice(0, body.indexOf('event: message_delta'))),
  };
  for (const [explanation, answer] of Object.entries(failures)) {
    await context.route('**/v1/messages', answer);
    await button(page, 'Send 6 requests').click();
    await expect(results(page)).toContainText(explanation);
  }
});
