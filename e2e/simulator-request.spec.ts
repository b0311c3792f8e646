import { expect, test } from '@playwright/test';
import { expectFitsPhone, openSimulator } from './simulator.ts';

async function openOutcome(page, query = '') {
  await openSimulator(page, `request/${query}`);
  return page.getByRole('region', { name: 'What the API returns' });
}

test('a model that refuses forcing gives a 400 until the choice is released', async ({ page }) => {
  const outcome = await openOutcome(page);
  await expect(outcome).toContainText('The model answered');
  await page.getByRole('combobox', { name: 'Model' }).selectOption('claude-opus-5-6');
  await expect(outcome).toContainText('are not supported for this model');
  await page.getByRole('group', { name: 'Turn 1' }).getByLabel('tool_choice type').selectOption('auto');
  await expect(outcome).toContainText('200: the API accepts');
});

test('tool search and the cache can be mended by tapping', async ({ page }) => {
  const outcome = await openOutcome(page, '?lab=tool-search-cache');
  await expect(outcome).toContainText('cannot have both');
  await page.getByLabel('Cache to here: add_loyalty_points').uncheck();
  await expect(outcome).toContainText('reads 0 of');
  await page.getByLabel('Cache to here: cancel_booking').check();
  await page.getByLabel('Declare the tool search tool').check();
  await expect(outcome).toContainText(/reads [1-9]\d+ of/);
  await expect(outcome).toContainText('tool_result of book_airport_transfer');
});

test('fits a phone and has no accessibility violation', async ({ page }) => {
  await expect(await openOutcome(page)).toContainText('The model answered');
  await expectFitsPhone(page);
});
