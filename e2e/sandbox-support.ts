import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const results = (page: Page) => page.getByRole('tabpanel');
export const showTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

export const tool = (name: string, description: string, properties = {}) => ({
  name,
  description,
  input_schema: { type: 'object', properties, required: Object.keys(properties) },
});

export async function openSandbox(page: Page, address = ''): Promise<void> {
  await page.goto(`/sandbox/${address}`);
  await expect(page.locator('[data-ready=true]')).toBeVisible();
}

export async function encoderReady(page: Page): Promise<void> {
  await expect(page.locator('[data-encoder=ready]')).toBeVisible({ timeout: 60_000 });
}

export async function chooseFile(page: Page, content: unknown, name = 'tools.json'): Promise<void> {
  const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  await page.getByLabel('Choose a file').setInputFiles({ name, mimeType: 'text/plain', buffer });
}

/** Imports tools, or a workspace file, as a new workspace. */
export async function importFile(page: Page, content: unknown): Promise<void> {
  await button(page, 'Import').click();
  await chooseFile(page, content);
  await button(page, 'Import tools').click();
}

export const importWorkspace = (page: Page, workspace: object, name = 'Test'): Promise<void> =>
  importFile(page, { version: 1, name, workspace });

export async function exported(page: Page, format: string, fileName: string): Promise<string> {
  await button(page, 'Export').click();
  await button(page, format).click();
  const download = page.waitForEvent('download');
  await button(page, `Download ${fileName}`).click();
  const chunks = await (await (await download).createReadStream()).toArray();
  await button(page, 'Close').click();
  return Buffer.concat(chunks).toString();
}

export async function sharedLink(page: Page): Promise<string> {
  await button(page, 'Share').click();
  const link = await field(page, 'Link').inputValue();
  await button(page, 'Close').click();
  return link;
}

/** Everything that the site has stored, as text. */
export const storedText = async (page: Page): Promise<string> =>
  JSON.stringify([
    await page.context().storageState({ indexedDB: true }),
    await page.evaluate(() => ({ ...sessionStorage })),
  ]);

/** Autosave takes a few milliseconds, which a test can outrun. */
export const savedWith = (page: Page, text: string): Promise<void> =>
  expect.poll(() => storedText(page)).toContain(text);
