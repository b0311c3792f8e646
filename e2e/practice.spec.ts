import { expect, test } from '@playwright/test';
import { answerQuestion, optionOrder, step } from './study-helpers.ts';

test('a reload keeps answers, order and position, and the run ends in a score @main-flow', async ({
  page,
}) => {
  await page.goto('/practice/2.1/');
  await answerQuestion(page);
  await page.getByRole('button', { name: 'Next question' }).click();
  await step(page, 'Question 2 of 10');
  const order = await answerQuestion(page, false);
  expect(await optionOrder(page)).toEqual(order);

  await page.reload();
  await step(page, 'Question 2 of 10');
  await expect(page.getByText('Not this time.')).toBeVisible();
  await expect(page.locator('.option-why:visible')).toHaveCount(order.length);
  expect(await optionOrder(page)).toEqual(order);

  await page.getByRole('button', { name: 'Stop here' }).click();
  await expect(page.getByText('1 of 2 right, 8 skipped')).toBeVisible();
  await page.goto('/review/');
  await step(page, '1 question due');
});

test('an answer given before React arrives is marked and kept', async ({ page }) => {
  const react = Promise.withResolvers();
  await page.route('**/_astro/client.*.js', async (route) => {
    await react.promise;
    await route.continue();
  });
  await page.goto('/practice/2.2/', { waitUntil: 'domcontentloaded' });
  await answerQuestion(page);
  react.resolve();
  await page.getByRole('button', { name: 'Next question' }).click();
  await page.getByRole('button', { name: 'Stop here' }).click();
  await expect(page.getByText('1 of 1 right')).toBeVisible();
});

test('a run can be finished by keyboard, and a second tab follows it', async ({ page, context }) => {
  await page.goto('/practice/2.3/');
  await expect(page.getByRole('button', { name: 'Skip' })).toBeEnabled();
  const other = await context.newPage();
  await other.goto('/practice/2.3/');
  await page.bringToFront();
  for (let number = 1; number <= 10; number++) {
    await step(page, `Question ${number} of 10`);
    await expect(page.locator('form.question')).toBeVisible();
    const wanted = await page.locator('input[data-correct]').count();
    for (let option = 1; option <= wanted; option++) await page.keyboard.press(String(option));
    await page.keyboard.press('Enter');
    await expect(page.locator('.verdict')).toBeFocused();
    await page.keyboard.press('n');
  }
  await expect(other.getByText(/\d+ of 10 right/)).toBeVisible();
});

test('checking with nothing chosen gives guidance and records nothing', async ({ page }) => {
  await page.goto('/practice/2.4/');
  await page.getByRole('button', { name: 'Check answer' }).click();
  await expect(page.getByRole('alert')).toContainText('Choose');
  await page.goto('/review/');
  await step(page, 'Nothing is due');
});

test('a bookmark feeds a custom set, and a question page remembers its answer', async ({ page }) => {
  await page.goto('/practice/2.5/');
  await expect(page.getByRole('button', { name: 'Skip' })).toBeEnabled();
  await page.getByRole('button', { name: 'Bookmark' }).click();
  await page.getByRole('link', { name: 'This question’s page' }).click();
  await expect(page.locator('#bookmark')).toHaveAttribute('aria-pressed', 'true');
  const order = await answerQuestion(page, false);
  await page.reload();
  await page.getByRole('button', { name: 'Try again' }).click();
  expect(await answerQuestion(page)).toEqual(order);

  await page.goto('/practice/custom/');
  await page.getByLabel('Only').selectOption('bookmarked');
  await page.getByRole('button', { name: 'Start' }).click();
  await step(page, 'Question 1 of 1');
});

test('the diagnostic gives a path and a readiness estimate', async ({ page }) => {
  await page.goto('/practice/diagnostic/');
  await page.getByRole('button', { name: 'Start the diagnostic' }).click();
  for (let number = 1; number <= 15; number++) {
    await step(page, `Question ${number} of 15`);
    await answerQuestion(page, number % 5 !== 0);
    await page.getByRole('button', { name: /Next question|See your score/ }).click();
  }
  await step(page, 'Your path starts here');
  await page.getByRole('link', { name: 'See your progress' }).click();
  await expect(page.locator('.big-figure')).toHaveText('80%');
  await expect(page.getByText(/probably between \d+% and \d+%/)).toBeVisible();
});

test('a drill generates new situations and survives a reload', async ({ page }) => {
  await page.goto('/practice/drills/server-definition/');
  await answerQuestion(page);
  await page.getByRole('button', { name: 'Another situation' }).click();
  await step(page, 'Situation 2');
  await answerQuestion(page, false);
  await page.reload();
  await step(page, 'Situation 2');
  await expect(page.getByText('1 of 2 right so far')).toBeVisible();
  await page.getByRole('button', { name: 'Another situation' }).click();
  await step(page, 'Situation 3');
  await page.reload();
  await step(page, 'Situation 3');
});
