import { expect, test } from '@playwright/test';
import { loadQuestions } from '../src/content/questions.ts';

test('the chosen theme outlasts a reload', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('search opens on Ctrl-K and leads to a page @main-flow', async ({ page }) => {
  await page.goto('/');
  await page.keyboard.press('Control+k');
  await page.getByRole('searchbox').fill('headersHelper');
  await page.locator('#search a[href*="/learn/"]').first().click();
  await expect(page.locator('main')).toContainText('headersHelper');
});

test('search holds no explanation of any question', async ({ page }) => {
  await page.goto('/');
  const indexed = await page.evaluate(async () => {
    const { results } = await (await import('/pagefind/pagefind.js')).search(null);
    return (await Promise.all(results.map((result) => result.data())))
      .map(({ content }) => content)
      .join(' ');
  });
  const explanations = loadQuestions().flatMap(({ options }) =>
    options.map(({ why }) => why.trim().slice(0, 70)),
  );
  expect(indexed).toContain('tool_choice');
  expect(explanations.filter((text) => text.length === 70 && indexed.includes(text))).toEqual([]);
});

test('a reserve question stays hidden on its own page', async ({ page }) => {
  await page.goto(`/questions/${loadQuestions().find(({ reserve }) => reserve).id}/`);
  await expect(page.getByText('This question is held back')).toBeVisible();
  await expect(page.locator('form.question')).toBeHidden();
});

test('a tab whose scripts have gone in a deployment reloads itself', async ({ page }) => {
  await page.route('**/_astro/schedule.*.js', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.goto('/review/', { waitUntil: 'commit' });
  await expect(page.getByText('Nothing is due')).toBeVisible();
});

test('Enter in the search waits for results, and stays put when there are none', async ({ page }) => {
  await page.goto('/');
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('"no such phrase anywhere"');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await page.getByRole('searchbox').fill('headersHelper');
  await page.keyboard.press('Enter');
  await expect(page.locator('main')).toContainText('headersHelper');
});
