import type { Locator, Page } from 'playwright-core';
import { seededRandom, shuffled } from '../sandbox/random.ts';
import { builtInTools } from '../sandbox/tools/built-in-tools.ts';
import { withSite } from './browser.ts';

const SENTENCE = ' Use it for late parcels';
const PATIENCE_MS = 600_000;

/** Tools of about the size of GitHub's: 1.4 kB each, with eight described parameters. */
function workspaceFile(size: number): Buffer {
  const random = seededRandom(size);
  const words = builtInTools.flatMap(
    ({ description = '' }) => description.toLowerCase().match(/[a-z]+/g) ?? [],
  );
  const sentence = (length: number): string => `${shuffled(words, random).slice(0, length).join(' ')}.`;
  const fields = Array.from({ length: 40 }, (_, n) => [
    `field_${n}`,
    { type: 'string', description: sentence(20) },
  ]);
  const tools = Array.from({ length: size }, (_, n) => ({
    name: `tool_${n}`,
    description: `${sentence(12)} ${sentence(12)}`,
    input_schema: { type: 'object', properties: Object.fromEntries(shuffled(fields, random).slice(0, 8)) },
  }));
  const prompts = Array.from({ length: 6 }, (_, n) => ({ text: sentence(8), expected: [`tool_${n}`] }));
  return Buffer.from(JSON.stringify({ version: 1, name: 'Benchmark', workspace: { tools, prompts } }));
}

async function settled(page: Page): Promise<void> {
  await page.locator('[aria-label=Prompts][aria-busy=false]').waitFor();
}

/** The longest task of the page's main thread, from a trace, in milliseconds of processor time and on the clock. */
async function longestTask(page: Page, work: () => Promise<void>): Promise<string> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const events: { name: string; tid: number; dur?: number; tdur?: number; args: { name?: string } }[] =
    JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const mainThreads = new Set(
    events.filter(({ args }) => args.name === 'CrRendererMain').map(({ tid }) => tid),
  );
  const tasks = events.filter(({ name, tid }) => name === 'RunTask' && mainThreads.has(tid));
  const longest = (key: 'dur' | 'tdur'): string =>
    (tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000).toFixed(0);
  return `${longest('tdur')} ms of processor time, ${longest('dur')} ms on the clock`;
}

/** Types with gaps long enough for saving and for the worker's jobs to start between keys. */
async function typeInto(page: Page, field: Locator, label: string): Promise<void> {
  const longest = await longestTask(page, async () => {
    await field.pressSequentially(SENTENCE, { delay: 160 });
    const lastKeyAt = performance.now();
    await field.press('.');
    await settled(page);
    console.log(`${label}, last key to results: ${(performance.now() - lastKeyAt).toFixed(0)} ms`);
  });
  console.log(`${label}, longest task while typing: ${longest}`);
}

async function measure(page: Page, site: string, size: number): Promise<void> {
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(`${site}sandbox/`);
  await page.locator('[data-encoder=ready]').waitFor();
  await page.getByRole('button', { name: 'Import' }).click();
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'w.json', mimeType: 'text/plain', buffer: workspaceFile(size) });
  await page.getByRole('button', { name: 'Import tools' }).click();
  const importedAt = performance.now();
  const description = page.getByLabel('Description of tool_0');
  await description.click();
  await settled(page);
  console.log(
    `${size} tools, first results with nothing cached: ${((performance.now() - importedAt) / 1000).toFixed(1)} s`,
  );

  await typeInto(page, description, `${size} tools, form`);
  await page.getByRole('button', { name: 'JSON' }).click();
  await page.locator('.cm-line', { hasText: '"description"' }).first().click();
  await typeInto(page, page.getByLabel('Tools as JSON'), `${size} tools, JSON`);
  await page.close();
}

await withSite(async (browser, site) => {
  for (const size of [117, 2000])
    await measure(await browser.newPage({ serviceWorkers: 'block' }), site, size);
});
