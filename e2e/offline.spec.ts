import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@playwright/test';
import { answerQuestion, step } from './study-helpers.ts';

test.use({ serviceWorkers: 'allow' });

test('after one visit, lessons, practice, search and an opened sandbox work with the server gone', async ({
  page,
}) => {
  // A server of its own, because stopping it is the only way to cut a service worker off too.
  const server = spawn(process.execPath, ['build/cli/toolwright.js', 'serve', '--port', '0']);
  const site = String(await once(server.stdout, 'data')).match(/http\S+/)[0];
  try {
    await page.goto(`${site}sandbox/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 70_000 });
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match('/model/model_quantized.onnx'))))
      .toBe(true);
  } finally {
    server.kill();
  }
  await once(server, 'exit');

  await page.goto(`${site}learn/tool-choice/`);
  await answerQuestion(page);
  await page.keyboard.press('Control+k');
  await page.getByRole('searchbox').fill('isError');
  await expect(page.locator('#search li').first()).toBeVisible();

  await page.goto(`${site}practice/2.4/`);
  await page.getByRole('button', { name: 'Skip' }).click();
  await step(page, 'Question 2 of 10');
  await answerQuestion(page);

  await page.goto(`${site}sandbox/`);
  await page.getByPlaceholder('Try a prompt of your own').fill('Do you sell woks?');
  await page.getByRole('button', { name: 'Add prompt' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Do you sell woks?' }).first()).toContainText(
    '%',
  );
  await expect(page.getByText(/provisional/i)).toHaveCount(0);
});
