import { expect, test } from '@playwright/test';
import { expectFitsPhone, openSimulator } from './simulator.ts';

test('rewriting a result changes what the agent does, and the draft survives a reload', async ({ page }) => {
  await openSimulator(page, 'errors/');
  await page.getByRole('tab', { name: 'Search is down' }).click();
  await expect(page.getByText('The agent reported that there is nothing.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'isError' }).check();
  await page
    .getByRole('textbox', { name: 'Text of the result' })
    .fill('<b>Search</b> is briefly down. Try again.');
  const run = page.getByRole('list', { name: "The agent's run" });
  await expect(run).toContainText('The call succeeds');
  await expect(run).toContainText('<b>Search</b>');
  await expect(page.getByText('Your changes are saved')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('tab', { name: 'Right: Search is down' })).toBeVisible();
});

test('a report that names its gaps stops passing for complete', async ({ page }) => {
  await openSimulator(page, 'errors/?preset=errors-recovery');
  const consequences = page.getByRole('list', { name: 'Consequences' });
  await expect(consequences).toContainText('passes for complete');
  await page.getByLabel('Which sources failed').check();
  await expect(consequences).toContainText('hides no failure');
});

test('a cursor lets the agent reach a later page', async ({ page }) => {
  await openSimulator(page, 'errors/?preset=errors-payload');
  await page.getByLabel('A cursor for the next page').check();
  await expect(page.getByText('follows the cursor through 3 pages')).toBeVisible();
});

test('live mode sends the result and explains a failure', async ({ page }) => {
  // The API is replaced inside the page, so no request leaves it.
  await page.addInitScript(() => {
    const fetchFromSite = window.fetch;
    window.fetch = async (url, init) => {
      if (!String(url).includes('/v1/')) return fetchFromSite(url, init);
      const message = JSON.parse(init.body).messages.at(-1).content[0].content;
      return Response.json(
        { type: 'error', error: { type: 'authentication_error', message } },
        { status: 401 },
      );
    };
  });
  await openSimulator(page, 'errors/');
  await page.getByText('Compare with Claude').click();
  await page.getByLabel('API key').fill('test-key');
  await page.getByRole('button', { name: 'Use this key' }).click();
  await page.getByRole('button', { name: 'Send this result' }).click();
  await expect(page.getByRole('status').filter({ hasText: 'did not accept this key' })).toContainText(
    'nothing was booked',
  );
});

test('each view fits a phone and passes axe', async ({ page }) => {
  for (const [preset, text] of [
    ['errors', 'Your tool returns'],
    ['errors-recovery', 'The report holds'],
    ['errors-payload', 'Fields of each record'],
  ]) {
    await openSimulator(page, `errors/?preset=${preset}`);
    await expect(page.getByText(text)).toBeVisible();
    await expectFitsPhone(page);
  }
});
