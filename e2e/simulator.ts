import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Opens a free-play page, such as `builtins/?lab=grep-or-glob`, and waits until it is interactive. */
export async function openSimulator(page: Page, path: string): Promise<void> {
  await page.goto(`/sandbox/${path}`);
  await expect(page.locator('[data-ready=true]')).toBeVisible();
}

export async function expectFitsPhone(page: Page): Promise<void> {
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}
