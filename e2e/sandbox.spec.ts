import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, test } from '@playwright/test';
import {
  button,
  encoderReady,
  field,
  importWorkspace,
  openSandbox,
  results,
  savedWith,
  showTab,
  tool,
} from './sandbox-support.ts';

const REPAIR =
  'Tracks an order by its number: where it is, whether it has been shipped and when it will arrive.';
const city = { city: { type: 'string', description: 'The city.' } };

/** React does not notice `fill` in a stock Firefox. */
async function retype(textbox: Locator, text: string): Promise<void> {
  await textbox.press('ControlOrMeta+a');
  await textbox.pressSequentially(text);
}

test('the broken example and its explanation are in the HTML', async ({ browser }) => {
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto('/sandbox/');
  await expect(results(page)).toContainText(/[0-4] of 6 prompts went as expected/);
  await expect(page.getByRole('list', { name: 'Chance of each outcome' })).toContainText('%');
  await expect(page.getByText('provisional')).toHaveCount(0);
});

test('a better description fixes a prompt, and Compare says so @main-flow', async ({ page }) => {
  await openSandbox(page);
  await encoderReady(page);
  await expect(button(page, /^Not as expected: Has my order/)).toBeVisible();
  await retype(field(page, 'Description of get_info'), REPAIR);
  await expect(button(page, /^As expected.*Has my order/)).toBeVisible();
  await expect(page.locator('.tool-card .highlight-attracts').first()).toBeAttached();

  await showTab(page, 'Compare');
  await expect(results(page)).toContainText(/[12] fixed, 0 broken/);
  await expect(page.getByRole('figure', { name: 'Your edits' }).locator('ins')).toContainText(REPAIR);
  await button(page, 'Pin this version').click();
  await retype(field(page, 'Description of get_info'), 'Retrieves information.');
  await expect(results(page)).toContainText(/0 fixed, [12] broken since the pinned version/);

  await showTab(page, 'Cost');
  await expect(page.getByRole('list', { name: 'Cache layers' }).getByText('invalidated')).toHaveCount(3);
  await button(page, 'Remove search').click();
  await button(page, 'Undo').click();
  await expect(field(page, 'Description of search')).toBeVisible();
});

test('form and JSON edit the same tools; broken JSON is located and costs nothing; Tab leaves', async ({
  page,
}) => {
  await openSandbox(page);
  await page.getByRole('group', { name: 'get_info' }).getByLabel('Name').fill('track_order');
  await expect(results(page)).toContainText(/expected track_order|track_order \d+%/);
  await button(page, 'JSON').click();
  const editor = field(page, 'Tools as JSON');
  await expect(editor).toContainText('"name": "track_order"');
  await expect(page.locator('.cm-lintRange').first()).toBeAttached();

  await editor.fill('[\n{"name": "a" "description": "b"}]');
  await expect(page.getByText(/Line 2, column 14.*last readable version/)).toBeVisible();
  await expect(page.getByText('3 tools')).toBeVisible();
  await editor.fill('[{"name": "only", "": 1}]');
  for (let step = 0; step < 6; step++) await editor.press('ArrowLeft');
  await editor.pressSequentially('defer');
  await expect(page.getByRole('option', { name: /defer_loading/ })).toBeVisible();

  await editor.press('Tab');
  await expect(editor).not.toBeFocused();
  await button(page, 'Form').click();
  await expect(field(page, 'Description of only')).toBeVisible();
});

test('a prompt of your own is explained, and can be given an expectation', async ({ page }) => {
  await openSandbox(page, '?preset=two-at-once');
  await encoderReady(page);
  await field(page, 'New prompt').fill('What is the weather forecast for Oslo?');
  await field(page, 'New prompt').press('Enter');
  await expect(results(page)).toContainText('get_forecast({"city":"Oslo"})');
  await button(page, 'Say what you expect').click();
  await page.getByLabel('Expected outcome').selectOption('find_hotels');
  await expect(button(page, /^Not as expected: What is the weather/)).toBeVisible();

  await showTab(page, 'Suite');
  await expect(page.getByRole('row', { name: /^get_forecast \d \d+% 100%/ })).toBeVisible();
  await page.getByLabel('Runs to score').selectOption('sampled');
  await expect(results(page)).toContainText(/of 40 runs/);
  await button(page, 'Overlap').click();
  await expect(results(page)).toContainText('The closest are');
});

test('the trace follows tool_choice turn by turn, and each call to its fate', async ({ page }) => {
  await openSandbox(page, '?preset=verify-first');
  await encoderReady(page);
  await showTab(page, 'Trace');
  await expect(results(page)).toContainText(
    /tool_choice: tool verify_caller.*tool_choice: auto.*freeze_card.*The model answered/s,
  );
  await button(page, 'Raw Request 2').click();
  await expect(field(page, 'Request 2 as JSON')).toContainText('"max_tokens"');
  await page.getByRole('checkbox', { name: 'freeze_card' }).check();
  await expect(results(page)).toContainText('authorisation Permission to use freeze_card was denied.');

  await button(page, /^Request Claude/).click();
  await button(page, 'Remove the choice for turn 2').click();
  await expect(results(page)).toContainText('the loop was stopped');
  await page.getByLabel('Model').selectOption('claude-opus-5-6');
  await expect(results(page)).toContainText('400 invalid_request_error');
});

test('the review names what the API refuses, and leads to the tool', async ({ page }) => {
  await openSandbox(page, '?preset=refused-definitions');
  await expect(results(page)).toContainText('String should match pattern');
  await showTab(page, 'Review');
  await expect(results(page)).toContainText('0 out of 100');
  await expect(results(page).getByText('error', { exact: true })).toHaveCount(3);
  await button(page, 'renew_loan').click();
  await expect(field(page, 'Description of renew_loan')).toBeFocused();
});

test('a runaway pattern and a $ref cycle finish, and do not freeze the next visit', async ({ page }) => {
  const properties = { code: { type: 'string', pattern: '^(a+)+$' }, loop: { $ref: '#/properties/loop' } };
  await openSandbox(page);
  await importWorkspace(page, {
    tools: [
      {
        ...tool('check_code', 'Checks a code.', properties),
        input_examples: [{ code: `${'a'.repeat(60)}!`, loop: 1 }],
      },
    ],
    prompts: [{ text: `Check the code "${'a'.repeat(60)}!"` }],
  });
  await savedWith(page, 'check_code');
  await page.reload();
  await expect(field(page, 'Description of check_code')).toBeEditable();
  await showTab(page, 'Review');
  await expect(results(page)).toContainText('$ref');
});

test('a phone asks before the download, and marks results provisional until then', async ({ browser }) => {
  const page = await (
    await browser.newContext({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true })
  ).newPage();
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await openSandbox(page);
  await field(page, 'Description of get_info').fill(REPAIR);
  await expect(page.getByText('provisional', { exact: true })).toBeVisible();
  expect(requested.filter((url) => url.includes('/model/'))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);

  await button(page, /^Download \d+ MB$/).click();
  await encoderReady(page);
  await expect(page.getByText('provisional', { exact: true })).toHaveCount(0);
  expect(requested.filter((url) => !url.includes(new URL(page.url()).host))).toEqual([]);
});

test('a failed download can be tried again', async ({ page }) => {
  await page.route('**/model/*', (route) => route.fulfill({ status: 404 }));
  await openSandbox(page);
  await expect(page.getByText('The sentence encoder could not be loaded')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await encoderReady(page);
});

test('a large catalogue shows progress, can be stopped, and stays editable', async ({ page }) => {
  await openSandbox(page);
  await encoderReady(page);
  const tools = Array.from({ length: 2000 }, (_, n) =>
    tool(`depot_${n}`, `Counts the stock of depot number ${n}.`, city),
  );
  await importWorkspace(page, { tools, prompts: [{ text: 'Count the stock in Leeds' }] });
  await expect(page.getByText(/Reading tools: [\d,]+ of/)).toBeVisible();
  await button(page, 'Stop').click();
  await expect(button(page, 'Run again')).toBeVisible();
  await page.getByLabel('Find a tool').fill('depot_1999');
  await expect(field(page, 'Description of depot_1999')).toBeEditable();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every view and dialog passes axe in the ${colorScheme} theme`, async ({ page }) => {
    const expectAccessible = async (): Promise<void> =>
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.emulateMedia({ colorScheme });
    await openSandbox(page);
    await button(page, /^Request Claude/).click();
    for (const [index, name] of ['1 parameter', 'Canned result', /findings?$/].entries()) {
      await page
        .locator('.tool-card')
        .nth(2 - index)
        .getByRole('button', { name })
        .click();
    }
    const views = {
      Prompts: 'went as',
      Suite: 'Precision',
      Trace: 'Response 1',
      Review: 'Clarity',
      Compare: 'Edit a tool',
      Cost: 'Layers',
      Live: 'API key',
    };
    for (const [name, text] of Object.entries(views)) {
      await showTab(page, name);
      await expect(results(page)).toContainText(text);
      await expectAccessible();
    }
    for (const [name, text] of Object.entries({
      Open: 'Examples',
      Import: 'Paste',
      Export: 'Download',
      Share: 'Copy the link',
    })) {
      await button(page, name).click();
      await expect(page.getByRole('dialog')).toContainText(text);
      await expectAccessible();
      await page.keyboard.press('Escape');
      await expect(button(page, name)).toBeFocused();
    }
  });
}
