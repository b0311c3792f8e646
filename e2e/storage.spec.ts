import { expect, test } from '@playwright/test';
import { answerQuestion, step } from './study-helpers.ts';

async function restore(page, file) {
  await expect(page.getByLabel('Restore a backup')).toBeEnabled();
  await page.getByLabel('Restore a backup').setInputFiles(file);
}

test('a backup brings erased progress back, and restoring merges', async ({ page }) => {
  await page.goto('/practice/2.1/');
  await answerQuestion(page, false);
  await page.goto('/progress/');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download a backup' }).click();
  const backup = await (await download).path();

  page.once('dialog', (dialog) => dialog.dismiss());
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await expect(page.getByText('0 of 1 right')).toBeVisible();
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await step(page, 'Take the diagnostic');

  await restore(page, 'src/storage/fixtures/backup-v1.json');
  await expect(page.getByText('13 new records')).toBeVisible();
  await restore(page, backup);
  await expect(page.getByText('0 of 1 right')).toBeVisible();
  await restore(page, { name: 'cut.json', mimeType: 'application/json', buffer: Buffer.from('{"format":') });
  await expect(page.getByText(/not valid JSON.*Nothing was changed/)).toBeVisible();
  await page.reload();
  await expect(page.getByText(/Lessons 1\//)).toBeVisible();
  await expect(page.getByText('0 of 1 right')).toBeVisible();
});

for (const [state, sabotage] of Object.entries({
  denied: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  },
  full: () => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
})) {
  test(`with storage ${state}, practice goes on and a backup is offered`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await page.goto('/practice/2.1/');
    await answerQuestion(page);
    await page.getByRole('button', { name: 'Next question' }).click();
    await step(page, 'Question 2 of 10');
    await expect(page.locator('#storage-warning')).toBeInViewport();
    const download = page.waitForEvent('download');
    await page.getByRole('alert').getByRole('button', { name: 'Download a backup' }).click();
    const { events } = JSON.parse(Buffer.concat(await (await (await download).createReadStream()).toArray()));
    expect(events).toContainEqual(expect.objectContaining({ type: 'answer', correct: true }));
  });
}

test('the footer’s link lands on the backups, below the progress that loads above them', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Your progress stays in this browser.' }).click();
  await step(page, 'Take the diagnostic');
  await expect(page.getByRole('button', { name: 'Download a backup' })).toBeInViewport();
});
