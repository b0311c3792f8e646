import { expect, test } from '@playwright/test';
import { loadLessons } from '../src/content/lessons.ts';
import { expectFitsPhone } from './simulator.ts';

test('a lesson is read, marked, and ticked off on the course page @main-flow', async ({ page }) => {
  await page.goto('/learn/');
  await page.getByRole('link', { name: 'Start with the first lesson' }).click();
  await page.getByRole('button', { name: 'Mark as read' }).click();
  await expect(page.getByText('You have read this lesson')).toBeVisible();

  await page.getByRole('link', { name: 'All lessons' }).click();
  await expect(page.locator('[data-lesson="tool-use-loop"]').getByText('✓ Read')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Continue: Descriptions decide' })).toBeVisible();
  await expectFitsPhone(page);
});

test('a source note opens in place, with its date and source', async ({ page }) => {
  await page.goto('/learn/descriptions-decide/');
  await page.getByRole('button', { name: 'Source note 1' }).first().click();
  const note = page.locator(':popover-open');
  await expect(note).toContainText(/Verified in the source, as of \d+ \w+ \d{4}/);
  await expect(note.getByRole('link', { name: 'Define tools' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(note).toHaveCount(0);
});

test('the language of the samples holds across a page and the next', async ({ page }) => {
  await page.goto('/learn/sdk-permissions/');
  await page.locator('.lesson-sample').getByText('Python', { exact: true }).first().click();
  await expect(page.locator('.lesson-sample [data-language="python"]:visible')).toHaveCount(2);

  await page.goto('/learn/tool-use-loop/');
  await expect(page.locator('.lesson-sample pre:visible')).toContainText('def answer(');
});

test('an experiment loads only when opened, keeps each step’s edits, and leads to the sandbox', async ({
  page,
}) => {
  await page.goto('/learn/mcp-scopes/');
  const experiment = page.locator('.experiment');
  await experiment.scrollIntoViewIfNeeded();
  await page.waitForLoadState('networkidle');
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.filter((address) => address.includes('Stepper'))).toEqual([]);

  await experiment.getByText('Run it').click();
  const commands = experiment.getByRole('textbox').filter({ hasText: 'claude mcp add' });
  await commands.fill('claude mcp add notes -- node notes.js');
  await experiment.getByRole('button', { name: '3. Project scope' }).click();
  await expect(commands).toContainText('--scope project');
  await experiment.getByRole('button', { name: '1. No scope given' }).click();
  await expect(commands).toContainText('notes.js');
  await experiment.getByRole('button', { name: 'Undo my edits' }).click();
  await expect(commands).toContainText('incidents');

  await experiment.getByRole('link', { name: 'Open in the sandbox' }).click();
  await expect(page.getByText('You are Noor.')).toBeVisible();
});

for (const { slug } of loadLessons()) {
  test(`${slug} runs its experiment, fits a phone and is accessible`, async ({ page }) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(`/learn/${slug}/`);
    await page.getByText('Run it', { exact: true }).click();
    await page.getByRole('button', { name: /^2\. / }).first().click();
    await expect(page.getByText('Loading the simulator')).toHaveCount(0);
    await expectFitsPhone(page);
    expect(errors).toEqual([]);
  });
}
