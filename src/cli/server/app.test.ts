import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Anthropic from '@anthropic-ai/sdk';
import { afterAll, describe, expect, test } from 'vitest';
import { createMockFetch } from '../../../sandbox/api/mock-fetch.ts';
import { limits } from '../../../sandbox/limits.ts';
import { createApp } from './app.ts';
import { listen } from './listen.ts';

const folder = mkdtempSync(join(tmpdir(), 'toolwright-serve-'));
const root = join(folder, 'dist');
for (const [path, content] of Object.entries({
  'private.txt': 'outside',
  'dist/index.html': 'home',
  'dist/index.html.gz': gzipSync('home'),
  'dist/404.html': 'lost',
  'dist/practice/2.3/index.html': 'practice',
  'dist/_astro/app.abc.js': 'code',
})) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
afterAll(() => rmSync(folder, { recursive: true }));

const app = createApp({ root, base: '/', mock: createMockFetch() });
const body = { model: 'claude-haiku-5-5', max_tokens: 100, messages: [{ role: 'user', content: 'Hello' }] };
const post = (target, headers = {}, text = JSON.stringify(body)) =>
  target.request('http://127.0.0.1:4720/v1/messages', { method: 'POST', body: text, headers });

describe.each(['/', '/course/'])('the site under %s', (base) => {
  const site = createApp({ root, base, mock: createMockFetch() });

  test('sends the compressed copy only to a client that accepts it', async () => {
    const compressed = await site.request(base, { headers: { 'accept-encoding': 'gzip, br' } });
    expect(compressed.headers.get('content-encoding')).toBe('gzip');
    expect(await (await site.request(base)).text()).toBe('home');
  });

  test('revalidates pages and keeps hashed files', async () => {
    const page = await site.request(base);
    expect(page.headers.get('cache-control')).toBe('no-cache');
    const again = await site.request(base, { headers: { 'if-none-match': page.headers.get('etag') } });
    expect(again.status).toBe(304);
    expect((await site.request(`${base}_astro/app.abc.js`)).headers.get('cache-control')).toContain(
      'immutable',
    );
  });

  test('adds the trailing slash and keeps the query', async () => {
    const response = await site.request(`${base}practice/2.3?n=5`);
    expect([response.status, response.headers.get('location')]).toEqual([308, `${base}practice/2.3/?n=5`]);
    expect(response.headers.get('content-length')).toBeNull();
  });

  test.each(['nowhere/', '..%2fprivate.txt', '%2e%2e/private.txt', '..%5cprivate.txt', '%00', '%'])(
    'gives the 404 page for %s',
    async (path) => {
      const response = await site.request(base + path);
      expect([response.status, await response.text()]).toEqual([404, 'lost']);
    },
  );
});

test('sends a visitor at the root to the base path', async () => {
  const response = await createApp({ root, base: '/course/' }).request('/');
  expect(response.headers.get('location')).toBe('/course/');
});

describe('the mock', () => {
  test('refuses another host name, for the site too', async () => {
    expect((await app.request('http://rebound.invalid/v1/models')).status).toBe(403);
    expect((await app.request('http://127.0.0.1.rebound.invalid/')).status).toBe(403);
  });

  test('refuses pages from other origins, and holds its own to the browser header', async () => {
    expect((await post(app, { origin: 'http://elsewhere.invalid' })).status).toBe(403);
    expect((await post(app, { origin: 'null' })).status).toBe(403);
    expect((await post(app, { origin: 'http://127.0.0.1:4720' })).status).toBe(401);
  });

  test('names the size limit', async () => {
    const response = await post(app, {}, ' '.repeat(limits.fileBytes + 1));
    expect(response.status).toBe(413);
    expect((await response.json()).error.message).toContain('10 MB');
  });

  test('is off when the site is shared', async () => {
    const shared = createApp({ root, base: '/' });
    expect((await post(shared)).status).toBe(403);
    expect((await shared.request('http://classroom.invalid/')).status).toBe(200);
  });

  test('answers the SDK over a socket, and a taken port is explained', async () => {
    const { server, port } = await listen(app.fetch, '127.0.0.1', 0);
    try {
      const sdk = new Anthropic({ apiKey: 'any', baseURL: `http://127.0.0.1:${port}` });
      expect((await sdk.messages.create(body)).stop_reason).toBe('end_turn');
      expect((await sdk.messages.stream(body).finalMessage()).stop_reason).toBe('end_turn');
      await expect(listen(app.fetch, '127.0.0.1', port)).rejects.toThrow(`Port ${port} is already in use`);
    } finally {
      server.close();
    }
  });
});
