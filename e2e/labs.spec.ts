import { spawnSync } from 'node:child_process';
import { expect, type Locator, type Page, test } from '@playwright/test';
import { expectFitsPhone } from './simulator.ts';
import { answerQuestion, checkRepair, labIsReady, openLab } from './study-helpers.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const systemPrompt = (page: Page) => page.getByRole('textbox', { name: 'System prompt' });

async function removeKeywordRule(page: Page) {
  await systemPrompt(page).fill((await systemPrompt(page).inputValue()).replace(/Whenever.*\n/, ''));
}

/** Real keystrokes, because over WebDriver BiDi `fill` changes a field without React hearing of it. */
async function retype(field: Locator, text: string) {
  await field.press('ControlOrMeta+a');
  await field.page().keyboard.type(text);
}

async function rewriteTool(page: Page, from: string, name: string, description: string) {
  await retype(page.getByLabel(`Description of ${from}`), description);
  await retype(page.locator(`[data-tool=${from}]`).getByLabel('Name', { exact: true }), name);
  await expect(page.locator(`[data-tool=${name}]`)).toBeVisible();
}

async function tabTo(page: Page, name: string) {
  const isThere = () => page.evaluate((text) => document.activeElement?.textContent?.trim() === text, name);
  for (let presses = 0; presses < 120 && !(await isThere()); presses++) await page.keyboard.press('Tab');
  await expect(button(page, name)).toBeFocused();
}

test('lesson, quiz, then a lab from failing to passing @main-flow', async ({ page }) => {
  await page.goto('/learn/descriptions-decide/');
  await answerQuestion(page);
  await page.locator('a[href$="/labs/look-alike-tools/"]:visible').first().click();
  await labIsReady(page);

  await page.getByLabel('Nothing that the model can read').check();
  await button(page, 'Check my answer').click();
  await button(page, 'Now find the culprit').click();
  await page.getByLabel('You help the staff of a letting agency').check();
  await button(page, 'Check my answer').click();
  await expect(page.getByText('Diagnosis: 1 of 2')).toBeVisible();

  await checkRepair(page, 'Not yet');
  await expect(page.locator('[data-check=names]')).toContainText('get_records still has its old name');
  await expect(page.getByText('On the exam')).toHaveCount(0);

  await rewriteTool(
    page,
    'get_records',
    'list_repairs',
    'Lists faults, repair jobs and contractor visits. Not for rent.',
  );
  await rewriteTool(
    page,
    'get_information',
    'get_rent',
    'Returns rent due, payments, arrears and the deposit. Not for repairs.',
  );
  await checkRepair(page, 'Passed');
  await expect(page.getByText('2 attempts')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Next lab/ })).toBeVisible();

  await page.reload();
  await expect(page.locator('.lab-grade')).toContainText('Passed', { timeout: 60_000 });
  await expect(page.getByText('2 attempts')).toBeVisible();
  await page.goto('/labs/');
  await expect(page.locator('[data-lab=look-alike-tools]')).toContainText('✓ Passed');
});

test('a lab can be finished by keyboard alone', async ({ page }) => {
  await openLab(page, 'keyword-rule');
  await page.getByRole('tab', { name: 'The cause' }).focus();
  for (const key of ['Tab', 'Space', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.option-why')).toHaveCount(4);
  await tabTo(page, 'Now find the culprit');

  await tabTo(page, 'Go to the check ↓');
  await page.keyboard.press('Tab');
  await expect(systemPrompt(page)).toBeFocused();
  const repaired = (await systemPrompt(page).inputValue()).replace(/Whenever.*\n/, '');
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(repaired);
  await tabTo(page, 'Check my repair');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'Passed' })).toBeVisible({ timeout: 60_000 });

  await tabTo(page, 'Show hint 1 of 3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Hints' }).getByRole('listitem')).toBeFocused();
  await tabTo(page, 'Mark it myself');
  for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
  await expect(page.getByText('Tick each point that you made: 1 of 3')).toBeVisible();
  await expectFitsPhone(page);
});

test('an idle second tab overwrites nothing, and a busy one keeps both versions', async ({
  page,
  context,
}) => {
  const [idle, busy] = [await context.newPage(), await context.newPage()];
  for (const tab of [idle, busy, page]) await openLab(tab, 'keyword-rule');
  await removeKeywordRule(page);
  await checkRepair(page, 'Passed');
  await idle.close({ runBeforeUnload: true });
  await page.reload();
  await expect(page.locator('.lab-grade')).toContainText('Passed', { timeout: 60_000 });

  await systemPrompt(busy).fill('Something else.');
  await button(busy, 'Switch to it').click();
  await expect(systemPrompt(busy)).toHaveValue(/120 words\.\nNever promise/);
});

test('unreadable JSON costs no attempt, and words about a schema do not pass for one', async ({ page }) => {
  await openLab(page, 'enums-and-examples');
  await button(page, 'JSON').click();
  const editor = page.locator('.cm-content');
  await editor.fill('[{"name": ');
  await button(page, 'Check my repair').click();
  await expect(page.getByText('This cannot be read yet, so it was not an attempt.')).toBeVisible();
  await expect(page.getByText('1 attempt')).toHaveCount(0);

  const description = 'required trade, enum plumbing electrical carpentry';
  await editor.fill(
    JSON.stringify([{ name: 'create_work_order', input_schema: { type: 'object', description } }]),
  );
  await checkRepair(page, 'Not yet');
  await expect(page.locator('[data-check=closed]')).toContainText('which it should refuse');
  await expect(page.getByText('1 attempt')).toBeVisible();
});

test('an attempt made without the encoder is kept, and graded when that arrives', async ({
  page,
  context,
}) => {
  await context.route('**/model/**', (route) => route.abort());
  await openLab(page, 'keyword-rule');
  await removeKeywordRule(page);
  await button(page, 'Check my repair').click();
  await expect(page.getByText('Your attempt is kept.')).toBeVisible();
  await expect(page.getByText('1 attempt')).toHaveCount(0);
  await button(page, 'Start again').click();

  await context.unroute('**/model/**');
  await page.reload();
  await expect(page.locator('.lab-grade')).toContainText('Passed', { timeout: 60_000 });
  await expect(page.getByText('1 attempt')).toBeVisible();
});

test('the solution is shown as a diff, and the list says that it was seen', async ({ page }) => {
  await openLab(page, 'keyword-rule');
  await button(page, 'Show a solution').click();
  await button(page, 'Show it').click();
  await expect(page.locator('.lab-help del')).toHaveText(/Whenever a message mentions/);
  await removeKeywordRule(page);
  await checkRepair(page, 'Passed');
  await page.goto('/labs/');
  await expect(page.locator('[data-lab=keyword-rule]')).toContainText('Passed with the solution');
  await page.getByLabel(/^No typing/).check();
  await expect(page.locator('[data-lab=keyword-rule]')).toBeHidden();
  await expectFitsPhone(page);
});

test('the page and toolwright check give the same grade @main-flow', async ({ page }) => {
  await openLab(page, 'look-alike-tools');
  await rewriteTool(page, 'get_information', 'get_money', 'Looks up what is owed.');
  await checkRepair(page, 'Not yet');
  // Read as it is handed to the browser, because downloads cannot be awaited in every engine.
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => {
      Object.assign(window, { saved: blob.text() });
      return '#';
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await button(page, 'Download my work').click();
  const input = await page.evaluate(() => window.saved);
  const args = ['build/cli/toolwright.js', 'check', 'look-alike-tools', '-', '--json'];
  const { status, stdout } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
  const { score, checks } = JSON.parse(stdout);

  expect(status).toBe(1);
  await expect(page.locator('.lab-grade')).toHaveAttribute('data-score', String(score));
  for (const { id, credit, evidence } of checks) {
    await expect(page.locator(`[data-check=${id}]`)).toHaveAttribute('data-credit', String(credit));
    await expect(page.locator(`[data-check=${id}] li`)).toHaveText(evidence);
  }
});

test('every lab has its results in its HTML and no answer, and opens without an error', async ({
  page,
  request,
}) => {
  test.slow();
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(`${page.url()}: ${message}`));
  // The encoder is tested above, and loading it for each page would take most of the time.
  await page.route('**/model/**', (route) => route.abort());
  for (const { id } of await (await request.get('/data/labs.json')).json()) {
    const html = (await (await request.get(`/labs/${id}/`)).text()).replace(
      /<(style|script)\b.*?<\/\1>|props="[^"]*"/gs,
      '',
    );
    expect(html, id).not.toMatch(/Working it out|Not run yet|data-correct|option-why/);
    await openLab(page, id);
    await expect(page.locator('.lab-panel :is(input, textarea, select, button)').first(), id).toBeAttached();
    await expect(page.getByText('could not be shown'), id).toHaveCount(0);
  }
  expect(errors).toEqual([]);
});
