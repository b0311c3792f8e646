import type { Page } from 'playwright-core';
import { pick, seededRandom } from '../sandbox/random.ts';
import { loadCatalogue } from '../src/content/catalogue.ts';
import { BACKUP_HEADER } from '../src/storage/backup-format.ts';
import { answerTo, logOf } from '../src/study/test-data.ts';
import { withSite } from './browser.ts';
import { medianOf, report, timed } from './timing.ts';

function backupOf(size: number): Buffer {
  const random = seededRandom(size);
  const { questions } = loadCatalogue();
  const events = logOf(Array.from({ length: size }, () => answerTo(pick(questions, random), random() < 0.7)));
  return Buffer.from(JSON.stringify({ ...BACKUP_HEADER, events, drafts: [] }));
}

async function openProgress(page: Page, site: string): Promise<number> {
  await page.goto(`${site}progress/`, { waitUntil: 'commit' });
  return (
    await page.waitForFunction(() => document.querySelector('.task-map') && performance.now())
  ).jsonValue() as Promise<number>;
}

async function answerOne(page: Page): Promise<number> {
  await page.getByRole('button', { name: /Skip|Next question/ }).click();
  await page.locator('form[data-question]').waitFor();
  for (const input of await page.locator('input[data-correct]').all()) await input.check();
  return page.evaluate(async () => {
    const start = performance.now();
    document.querySelector<HTMLFormElement>('form.question')?.requestSubmit();
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  });
}

await withSite(async (browser, site) => {
  for (const size of [500, 5000, 50_000]) {
    await using context = await browser.newContext({ serviceWorkers: 'block' });
    const page = await context.newPage();
    const file = { name: 'backup.json', mimeType: 'application/json', buffer: backupOf(size) };
    await openProgress(page, site);
    const restoring = await timed(async () => {
      await page.getByLabel('Restore a backup').setInputFiles(file);
      await page.getByText('Restored.').waitFor();
    });
    report(`${size} events: restore a backup`, restoring);
    report(`${size} events: /progress/ opens`, await medianOf(5, () => openProgress(page, site)));
    await page.goto(`${site}practice/2.1/`);
    report(`${size} events: an answer shows feedback`, await medianOf(5, () => answerOne(page)));
  }
});
