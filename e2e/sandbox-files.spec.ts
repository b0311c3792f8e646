import { expect, test } from '@playwright/test';
import {
  button,
  chooseFile,
  exported,
  field,
  importFile,
  importWorkspace,
  openSandbox,
  results,
  savedWith,
  sharedLink,
  showTab,
  storedText,
  tool,
} from './sandbox-support.ts';

const mcpList = {
  jsonrpc: '2.0',
  id: 7,
  result: {
    tools: [
      {
        name: 'find',
        description: 'Finds.',
        inputSchema: { type: 'object' },
        annotations: { readOnlyHint: true },
      },
    ],
  },
};

test('edits are saved, an idle tab writes nothing, and examples open beside them', async ({
  page,
  context,
}) => {
  await openSandbox(page);
  const idle = await context.newPage();
  await openSandbox(idle);
  expect(await storedText(page)).not.toContain('get_info');

  await field(page, 'Name of the workspace').fill('My shop');
  await field(page, 'System prompt').fill('Be kind.');
  await savedWith(page, 'Be kind.');
  await idle.close();
  await openSandbox(page);
  await expect(field(page, 'System prompt')).toHaveValue('Be kind.');

  await button(page, 'Open').click();
  await button(page, /^A crowded roster/).click();
  await expect(page.getByText('12 tools')).toBeVisible();
  await button(page, 'Open').click();
  await button(page, 'My shop').click();
  await expect(field(page, 'System prompt')).toHaveValue('Be kind.');

  await button(page, 'Open').click();
  await button(page, 'Delete My shop').click();
  await button(page, 'Delete for good My shop').click();
  await expect.poll(() => storedText(page)).not.toContain('Be kind.');
});

test('two tabs that edit one workspace lose neither version', async ({ page, context }) => {
  await openSandbox(page);
  await field(page, 'System prompt').fill('Original');
  await savedWith(page, 'Original');
  const other = await context.newPage();
  await openSandbox(other);
  await field(other, 'System prompt').fill('From the other tab');
  await savedWith(other, 'From the other tab');
  await field(page, 'System prompt').fill('From this tab');
  await button(page, 'Switch to it').click();
  await expect(field(page, 'System prompt')).toHaveValue('From the other tab');
  await savedWith(page, 'From this tab');
});

test('an MCP listing comes in by paste and goes back out in its own form', async ({ page }) => {
  await openSandbox(page);
  await button(page, 'Import').click();
  await field(page, 'Text to import').fill('[\n{"name": }]');
  await expect(page.getByRole('dialog')).toContainText(/Line 2, column 10.*Nothing has been changed/);
  await expect(button(page, 'Import tools')).toBeDisabled();
  await field(page, 'Text to import').fill(`\`\`\`json\n${JSON.stringify(mcpList)}\n\`\`\``);
  await expect(page.getByRole('dialog')).toContainText(/Found 1 tool.*annotations/);
  await button(page, 'Import tools').click();

  await field(page, 'Description of find').fill('Finds a page.');
  const expected = structuredClone(mcpList);
  expected.result.tools[0].description = 'Finds a page.';
  expect(JSON.parse(await exported(page, 'As imported', 'tools.json'))).toEqual(expected);
  await button(page, 'Export').click();
  await expect(page.getByRole('figure', { name: 'Changes since the import' }).locator('ins')).toHaveText(
    /Finds a page/,
  );
});

test('a dropped server is merged beside the built-in tools, and prompts come from CSV', async ({ page }) => {
  await openSandbox(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'docs.json'));
    return transfer;
  }, JSON.stringify(mcpList));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByLabel(/^Add as an MCP server/).check();
  await page.getByLabel('Server name').fill('docs');
  await button(page, 'Import tools').click();
  for (const name of ['get_info', 'Grep', 'mcp__docs__find'])
    await expect(field(page, `Description of ${name}`)).toBeVisible();

  await button(page, 'Import').click();
  await chooseFile(page, '\uFEFFprompt,expected\r\n"Find, please",mcp__docs__find\r\n', 'prompts.csv');
  await button(page, 'Import prompts').click();
  const cases = (await exported(page, 'Eval cases', 'cases.jsonl')).trim().split('\n');
  expect(JSON.parse(cases.at(-1))).toMatchObject({ prompt: 'Find, please', expected: ['mcp__docs__find'] });
  expect(await exported(page, 'Python', 'request.py')).toContain('mcp__docs__find');
});

test('input past a limit is refused by name and changes nothing', async ({ page }) => {
  await openSandbox(page);
  await button(page, 'Import').click();
  const inputs = {
    '10 MB': ' '.repeat(10 * 1024 * 1024 + 1),
    '2000': Array.from({ length: 2001 }, (_, n) => ({ name: `t${n}` })),
    '64': `${'['.repeat(70)}${']'.repeat(70)}`,
  };
  for (const [limit, content] of Object.entries(inputs)) {
    await chooseFile(page, content);
    await expect(page.getByRole('dialog')).toContainText(`limit of ${limit}`);
  }
  await button(page, 'Close').click();
  await expect(field(page, 'Description of get_info')).toBeVisible();
});

test('a link opens beside a draft, never over it, and a damaged one says so', async ({ page }) => {
  await openSandbox(page);
  await field(page, 'System prompt').fill('As shared');
  const link = await sharedLink(page);
  await field(page, 'System prompt').fill('My later draft');
  await savedWith(page, 'My later draft');

  await page.goto(link);
  await expect(field(page, 'System prompt')).toHaveValue('As shared');
  await field(page, 'System prompt').fill('Edited copy');
  await savedWith(page, 'Edited copy');
  await savedWith(page, 'My later draft');

  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert').filter({ hasText: 'The link is damaged' })).toBeVisible();
});

test('an address opens a lab’s starter in the right simulator, or says that there is none', async ({
  page,
}) => {
  await openSandbox(page, '?preset=missing');
  await expect(page.getByText('There is no preset called "missing"')).toBeVisible();
  await page.goto('/sandbox/?lab=error-categories');
  await expect(page).toHaveURL('/sandbox/errors/?lab=error-categories');
});

test('markup in a shared workspace stays text in every view', async ({ page }) => {
  const markup = '<img src=x class=planted></textarea><script>document.title="planted"</script>';
  await openSandbox(page);
  await importWorkspace(
    page,
    {
      system: markup,
      tools: [tool('echo', `Echoes text. ${markup}`, { text: { type: 'string', description: markup } })],
      toolChoices: [{ type: 'any' }, { type: 'auto' }],
      prompts: [{ text: `Echo ${markup}`, expected: [markup] }],
      results: { echo: { content: markup } },
    },
    markup,
  );
  await page.goto(await sharedLink(page));
  await expect(page.getByText('Opened from a link')).toBeVisible();
  await field(page, 'Description of echo').fill(`Repeats text. ${markup}`);
  for (const name of ['Prompts', 'Suite', 'Trace', 'Compare']) {
    await showTab(page, name);
    await expect(results(page)).toContainText(markup);
    await expect(page.locator('.planted')).toHaveCount(0);
  }
  await importFile(page, [tool(markup, markup)]);
  for (const name of ['Review', 'Cost']) {
    await showTab(page, name);
    await expect(results(page)).toContainText(markup);
  }
  await button(page, 'Open').click();
  await expect(page.getByRole('dialog')).toContainText(markup);
  await expect(page.locator('.planted')).toHaveCount(0);
  await expect(page).toHaveTitle(/^Sandbox/);
});

test('free play keeps an edit, and a reset can be undone', async ({ page }) => {
  await openSandbox(page, 'request/');
  await field(page, 'System prompt').fill('Mine');
  await savedWith(page, 'Mine');
  await page.reload();
  await expect(field(page, 'System prompt')).toHaveValue('Mine');
  await button(page, 'Reset the example').click();
  await expect(field(page, 'System prompt')).not.toHaveValue('Mine');
  await button(page, 'Undo the reset').click();
  await expect(field(page, 'System prompt')).toHaveValue('Mine');
});
