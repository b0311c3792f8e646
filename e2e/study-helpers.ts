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
