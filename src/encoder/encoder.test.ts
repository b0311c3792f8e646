import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { hashText } from '../../sandbox/random.ts';
import { cosine } from '../../sandbox/selector/vectors.ts';
import { loadEncoder as loadInBrowser } from './browser.ts';
import { DOWNLOAD_BYTES, modelFiles } from './model.ts';
import { fetchModel } from './model-cache.ts';
import { loadEncoder } from './node.ts';
import { cachingEmbed, packEmbeddings, unpackEmbeddings } from './vectors.ts';

const embed = await loadEncoder();
const modelFolder = await fetchModel();
const scratch = mkdtempSync(join(tmpdir(), 'encoder-'));
afterAll(() => rmSync(scratch, { recursive: true }));
afterEach(() => vi.unstubAllGlobals());

test('a paraphrase is closer than an unrelated sentence', async () => {
  const [wish, refund, weather] = await Promise.all(
    ['I want my money back', 'Issues a refund', 'Forecasts the weather'].map(embed),
  );
  expect(cosine(wish, refund)).toBeGreaterThan(cosine(wish, weather) + 0.3);
});

test('word pieces are joined, and grammar is left out', async () => {
  expect((await embed('Reschedule the standup')).words.map(({ word }) => word)).toEqual([
    'reschedule',
    'standup',
  ]);
});

// Lab grades and the fitted weights rest on these exact numbers. If this fails, run `npm run fit` again.
test('the vectors have not changed', async () => {
  expect(hashText((await embed('Where is my order?')).values.join())).toMatchInlineSnapshot(`2995977475`);
});

test('shipped vectors equal fresh ones, and spare the encoder', async () => {
  const fresh = new Map([
    ['', await embed('')],
    ['naïve café', await embed('naïve café')],
  ]);
  const encode = vi.fn(embed);
  const cached = cachingEmbed(encode, unpackEmbeddings(packEmbeddings(fresh)));
  expect(await cached('naïve café')).toEqual(fresh.get('naïve café'));
  await Promise.all([cached('new'), cached('new')]);
  expect(encode.mock.calls).toEqual([['new']]);
});

test('a local folder stands in for the download', async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new Error('offline')));
  expect(readdirSync(await fetchModel(join(scratch, 'copy'), modelFolder))).toHaveLength(3);
  await expect(fetchModel(join(scratch, 'offline'), '')).rejects.toThrow(/offline.*TOOLWRIGHT_MODEL_DIR/);
});

test('a file with the wrong checksum is refused and not kept', async () => {
  const [source, cache] = [join(scratch, 'wrong'), join(scratch, 'cache')];
  mkdirSync(source);
  writeFileSync(join(source, modelFiles.weights.name), 'not a model');
  await expect(fetchModel(cache, source)).rejects.toThrow('SHA-256');
  expect(readdirSync(cache)).toEqual([]);
});

test("the browser's loader reports progress and gives the same vectors", async () => {
  vi.stubGlobal(
    'fetch',
    async (url) =>
      new Response(readFileSync(join(modelFolder, url.replace('http://site.test/course/model/', '')))),
  );
  const onProgress = vi.fn();
  const inBrowser = await loadInBrowser('http://site.test/course/', { onProgress });
  expect(onProgress).toHaveBeenLastCalledWith(DOWNLOAD_BYTES, DOWNLOAD_BYTES);
  expect(await inBrowser('Where is my order?')).toEqual(await embed('Where is my order?'));
});

test("a host's fallback page is not taken for the model", async () => {
  vi.stubGlobal('fetch', async () => new Response('<!doctype html>'));
  await expect(loadInBrowser('http://site.test/')).rejects.toThrow('not the expected size');
});
