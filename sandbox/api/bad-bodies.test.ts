import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { limits } from '../limits.ts';
import { damaged } from '../tools/fixtures/damage.ts';
import { createMockFetch } from './mock-fetch.ts';
import { ask, weather } from './test-support.ts';

const post = (body) => createMockFetch()('http://mock.invalid/v1/messages', { method: 'POST', body });
const tools = Array.from({ length: limits.tools + 1 }, (_, index) => ({ ...weather, name: `t${index}` }));

test.each([
  ['10 MB', 413, ' '.repeat(limits.fileBytes + 1)],
  ['64 levels', 400, `${'['.repeat(65)}${']'.repeat(65)}`],
  ['2000 tools', 400, JSON.stringify(ask('Hi', { tools }))],
])('names the limit of %s', async (limit, status, body) => {
  const response = await post(body);
  expect(response.status).toBe(status);
  expect((await response.json()).error.message).toContain(`limit of ${limit}`);
});

test('a damaged body gets a message or a refusal, never a fault of the mock', async () => {
  await fc.assert(
    fc.asyncProperty(damaged(JSON.stringify(ask('What is the weather in Paris?'))), async (body) => {
      expect([200, 400, 404]).toContain((await post(body)).status);
    }),
  );
});
