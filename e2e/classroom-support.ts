import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });

export async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: readFileSync(await download.path()),
  };
}

export const fileOf = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

/** Adds to the assignment that is open in the editor, by what the filter finds first. */
export async function add(page: Page, adder: string, filter: string) {
  await button(page, adder).click();
  await page.getByLabel('Filter').fill(filter);
  await page.getByRole('dialog').getByRole('checkbox').first().check();
  await button(page, 'Done').click();
}

export async function linkIn(page: Page) {
  const field = page.getByLabel('Link for learners');
  await expect(field).toHaveValue(/#assignment=/);
  return field.inputValue();
}

export async function answer(scope: Locator, id: string, correctly: boolean) {
  const { options } = JSON.parse(readFileSync(`dist/data/questions/${id}.json`, 'utf8'));
  const option = options.find(({ correct }) => correct === correctly);
  await scope.locator(`input[name=option][value="${option.id}"]`).check();
  await button(scope, 'Check answer').click();
  await expect(scope.locator('form.question')).toHaveAttribute('data-mark', correctly ? 'right' : 'wrong');
}
