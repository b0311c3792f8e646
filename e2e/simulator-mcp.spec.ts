import { expect, test } from '@playwright/test';
import { expectFitsPhone, openSimulator } from './simulator.ts';

const sight = (page, server, viewer) =>
  page.getByRole('article', { name: server }).locator(`[data-viewer="${viewer}"]`);

test('moving a server to project scope reaches the teammate, by tapping alone', async ({ page }) => {
  await openSimulator(page, 'mcp-config/?lab=invisible-server');
  await expect(page.getByRole('article', { name: 'sketchpad' })).toBeVisible();
  await expect(sight(page, 'tracker', 'teammate')).toContainText('Not seen');
  await page
    .getByRole('group', { name: 'Scope of tracker' })
    .getByRole('button', { name: 'project' })
    .click();
  await expect(sight(page, 'tracker', 'teammate')).toContainText('Bearer trk-theirs-90ab');
  await expect(page.getByRole('textbox', { name: '.mcp.json' })).toContainText('tracker');
  await sight(page, 'tracker', 'teammate').getByRole('button', { name: 'Approve tracker' }).click();
  await expect(sight(page, 'tracker', 'teammate')).toContainText('Loaded');
});

test('a double-quoted variable leaks, and a broken file is explained', async ({ page }) => {
  await openSimulator(page, 'mcp-config/');
  await page
    .getByRole('textbox', { name: 'Your commands' })
    .fill('claude mcp add -s project ci -e "TOKEN=$TRACKER_TOKEN" -- ci');
  await expect(page.getByText('Everyone who can read the repository gets 1 secret')).toBeVisible();
  await page.getByRole('textbox', { name: '.mcp.json' }).fill('{"mcpServers": {},}');
  await expect(page.getByRole('alert')).toContainText('Line 1, column 19');
  await expect(page.getByRole('article', { name: 'notes' })).toBeVisible();
});

test('elicitation differs between the two revisions @main-flow', async ({ page }) => {
  await openSimulator(page, 'mcp-server/');
  const request = page.getByRole('article', { name: 'Request 1' });
  await expect(request).toContainText('result: input_required');
  await page.getByRole('button', { name: '2025-11-25' }).click();
  await expect(request).toContainText('The server sends a request of its own');
  await request.getByRole('button', { name: 'decline' }).click();
  await expect(request.getByText('Tool error, which Claude would read')).toBeVisible();
});

test('an attached catalogue saves the exploratory calls', async ({ page }) => {
  await openSimulator(page, 'mcp-server/?lab=catalogue-resource');
  await expect(page.getByText('19 tool calls in all')).toBeVisible();
  await page.getByRole('button', { name: 'Add a resource' }).click();
  const resource = page.getByRole('article', { name: 'resource_1' });
  await resource.getByLabel('Reply, with').fill('{table}: {summary}');
  await resource.getByRole('button', { name: 'All records' }).click();
  await resource.getByLabel('The application attaches it').check();
  await expect(page.getByText('3 tool calls in all')).toBeVisible();
});

test('both views fit a phone and pass axe', async ({ page }) => {
  await openSimulator(page, 'mcp-config/');
  await expectFitsPhone(page);
  await openSimulator(page, 'mcp-server/');
  await expect(page.getByRole('article', { name: 'Connecting' })).toBeVisible();
  await expectFitsPhone(page);
});
