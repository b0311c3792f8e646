import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, chromium } from 'playwright-core';
import { chromiumOptions } from '../scripts/browsers.ts';

/** Serves the built site on a free port and opens a browser for the length of `work`. */
export async function withSite(work: (browser: Browser, site: string) => Promise<void>): Promise<void> {
  const server = spawn(process.execPath, ['build/cli/toolwright.js', 'serve', '--port', '0']);
  const browser = await chromium.launch(chromiumOptions());
  try {
    const [line] = await once(server.stdout, 'data');
    await work(browser, String(line).replace(/^.*(?=http)|\s+$/g, ''));
  } finally {
    await browser.close();
    server.kill();
  }
}
