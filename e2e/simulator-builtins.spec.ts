import { expect, test } from '@playwright/test';
import { expectFitsPhone, openSimulator } from './simulator.ts';

const call = (page, number) => page.getByRole('group', { name: `Call ${number}`, exact: true });

test("the example's results are in the HTML", async ({ request }) => {
  expect(await (await request.get('/sandbox/builtins/')).text()).toContain('Found 3 matches');
});

test('replace_all turns the error into a diff', async ({ page }) => {
  await openSimulator(page, 'builtins/');
  await expect(call(page, 4)).toContainText('Found 3 matches');
  await call(page, 4).getByLabel('replace_all').check();
  await expect(call(page, 4)).toContainText('Made 3 replacements');
  await expect(page.getByRole('region', { name: 'Changes' }).locator('ins', { hasText: '8000' })).toHaveCount(
    3,
  );
});

test('a failed Edit can become a Write of the whole file', async ({ page }) => {
  await openSimulator(page, 'builtins/');
  await call(page, 4).getByLabel('Tool').selectOption('Write');
  await call(page, 4).getByRole('button', { name: "Start from the file's text" }).click();
  await expect(call(page, 4).getByLabel('content')).toHaveValue(/^export const upstreams/);
  await expect(call(page, 4)).toContainText('overwritten');
});

test('reading a log from the tree floods the context', async ({ page }) => {
  await openSimulator(page, 'builtins/');
  await page.getByText('logs/', { exact: true }).click();
  await page.getByRole('button', { name: 'Read logs/access.log' }).click();
  await expect(call(page, 6)).toContainText('A partial view does not count');
  await expect(page.getByText('Over budget')).toBeVisible();
});

test('the view fits a phone and passes axe', async ({ page }) => {
  await openSimulator(page, 'builtins/?lab=trace-wrappers');
  await expect(page.getByLabel('Mark src/checkout/place-order.ts')).toBeChecked();
  await expectFitsPhone(page);
});
