import { expect, type Page } from '@playwright/test';

/** Answers the first question on the page, and gives the ids of its options in the order shown. */
export async function answerQuestion(page: Page, correctly = true) {
  const form = page.locator('form.question[data-question]').first();
  await expect(form).toBeVisible();
  const keys = await form.locator('input[data-correct]').all();
  const others = await form.locator('input[name=option]:not([data-correct])').all();
  for (const input of correctly ? keys : others.slice(0, keys.length)) await input.check();
  const order = await optionOrder(page);
  await form.getByRole('button', { name: 'Check answer' }).click();
  await expect(page.locator('form.question').first()).toHaveAttribute(
    'data-mark',
    correctly ? 'right' : 'wrong',
  );
  return order;
}

export const optionOrder = (page: Page) =>
  page
    .locator('form.question')
    .first()
    .locator('input[name=option]')
    .evaluateAll((inputs) => inputs.map((input) => input.value));

export const step = (page: Page, text: string) =>
  expect(page.getByRole('heading', { name: text, exact: true })).toBeVisible();

/** Opens a lab, and waits until it is interactive and its saved work has loaded. */
export async function openLab(page: Page, id: string) {
  await page.goto(`/labs/${id}/`);
  await labIsReady(page);
}

export const labIsReady = (page: Page) => expect(page.locator('[data-lab=ready]')).toBeVisible();

/** Checks the repair and expects a verdict. The first grade may have to wait for the encoder. */
export async function checkRepair(page: Page, verdict: 'Passed' | 'Not yet') {
  await page.getByRole('button', { name: 'Check my repair' }).click();
  await expect(page.locator('.lab-grade')).toContainText(verdict, { timeout: 60_000 });
}
