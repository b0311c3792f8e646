import { expect, test } from '@playwright/test';
import { optionOrder, step } from './study-helpers.ts';

async function startExam(page) {
  await page.goto('/exam/');
  await page.getByLabel('15 questions').check();
  await expect(page.getByText('15 of the 15 will be new to you.')).toBeVisible();
  await page.getByRole('button', { name: 'Start the clock' }).click();
  await step(page, 'Question 1 of 15');
}

test('an exam keeps its state over a reload and gives no feedback until the end @main-flow', async ({
  page,
}) => {
  await startExam(page);
  await page.keyboard.press('n');
  await step(page, 'Question 2 of 15');
  await page.keyboard.press('1');
  await page.keyboard.press('f');
  await page.getByRole('button', { name: 'Strike out option 2' }).click();
  const order = await optionOrder(page);
  await expect(page.locator('.option-why, [data-correct]')).toHaveCount(0);

  await page.reload();
  await step(page, 'Question 2 of 15');
  expect(await optionOrder(page)).toEqual(order);
  await expect(page.locator('input[name=option]').first()).toBeChecked();
  await expect(page.locator('.option.struck')).toHaveCount(1);
  await expect(page.getByRole('button', { name: 'Question 2, answered, flagged' })).toBeVisible();

  await page.getByRole('button', { name: 'Review and submit' }).press('Enter');
  await page.getByRole('button', { name: 'Submit the exam' }).press('Enter');
  await expect(page.getByText(/[01] of 15 right/)).toBeVisible();
  await page.locator('.reviewed-answer summary').first().click();
  await expect(page.getByText('Not answered.')).toBeVisible();
});

test('a deadline that passes with no ticks submits once, however many tabs are open', async ({
  page,
  context,
}) => {
  await startExam(page);
  const other = await context.newPage();
  await other.goto('/exam/');
  await step(other, 'Question 1 of 15');
  await page.clock.setFixedTime(Date.now() + 45 * 60_000);
  for (const tab of [page, other])
    await expect(tab.getByText(/Time ran out.*You used 30:00 of 30:00/)).toBeVisible();

  await page.goto('/progress/');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download a backup' }).click();
  const { events } = JSON.parse(Buffer.concat(await (await (await download).createReadStream()).toArray()));
  expect(events.filter(({ type }) => type === 'answer')).toHaveLength(15);
});

test('an abandoned exam is not marked and uses up no question', async ({ page }) => {
  await startExam(page);
  await page.getByRole('button', { name: 'Review and submit' }).click();
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Abandon it' }).click();
  await step(page, 'How long?');
  await expect(page.getByText('Your recent exams')).toBeHidden();
  await page.goto('/review/');
  await step(page, 'Nothing is due');
});

test('on a phone each question starts at its top, with the focus, and a known scenario is folded', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startExam(page);
  await expect(page.locator('.step-heading')).toBeFocused();
  const scenario = page.locator('.question-scenario');
  const shown = new Set();
  for (let number = 1; number <= 6; number++) {
    await step(page, `Question ${number} of 15`);
    await expect(scenario.locator('summary')).toBeInViewport();
    const title = await scenario.locator('summary').textContent();
    await expect(scenario).toHaveJSProperty('open', !shown.has(title));
    shown.add(title);
    await page.getByRole('button', { name: 'Next' }).click();
  }
});
