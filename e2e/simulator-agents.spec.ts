import { expect, test } from '@playwright/test';
import { expectFitsPhone, openSimulator } from './simulator.ts';

test('copying a tool by keyboard removes a hand-back @main-flow', async ({ page }) => {
  await openSimulator(page, 'agents/');
  const requests = page.getByRole('region', { name: 'Where each request goes' });
  await expect(requests).toContainText('Back through the coordinator');
  const delivery = page.getByRole('listitem', { name: 'delivery', exact: true });
  await delivery.getByRole('button', { name: 'track_parcel' }).press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Copy to billing' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(delivery.getByRole('button', { name: 'change_address' })).toBeFocused();
  await expect(requests).toContainText('billing calls track_parcel, with no hand-back');
});

test('a call follows the mode and the rules as they are typed', async ({ page }) => {
  await openSimulator(page, 'agents/?preset=agents-permissions');
  const merge = page.locator('summary', { hasText: 'mcp__github__merge_pull_request' });
  await expect(merge).toContainText('Runs');
  await page.getByLabel('permissionMode', { exact: true }).selectOption('dontAsk');
  await expect(merge).toContainText('Denied');
  await page.getByRole('textbox', { name: 'allowedTools', exact: true }).fill('mcp__*');
  await expect(page.getByText('is ignored as an allow rule')).toBeVisible();
  await page.getByRole('textbox', { name: 'disallowedTools' }).fill('Bash(rm *), mcp__github');
  await expect(merge).toContainText('Not available');
});

test('it fits a phone and passes axe with everything open', async ({ page }) => {
  await openSimulator(page, 'agents/');
  await page.getByRole('button', { name: 'Add a hook' }).click();
  await page.getByRole('button', { name: 'issue_refund' }).first().click();
  await page
    .locator('.agent-disclosure')
    .evaluateAll((all) => all.map((each) => each.setAttribute('open', '')));
  await expectFitsPhone(page);
});
