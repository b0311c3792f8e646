import { defineConfig } from '@playwright/test';
import { chromiumOptions, findBrowser } from './scripts/browsers.ts';

const port = process.env.PORT ?? '4721';
const baseURL = `http://127.0.0.1:${port}`;
const firefox = findBrowser('firefox');

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: [['dot'], ['json', { outputFile: '.cache/results/browser.json' }]],
  use: { baseURL, serviceWorkers: 'block' },
  webServer: { command: `node build/cli/toolwright.js serve --port ${port}`, url: baseURL },
  projects: [
    { name: 'chromium', use: { browserName: 'chromium', launchOptions: chromiumOptions() } },
    {
      name: 'firefox',
      grep: /@main-flow/,
      use: {
        browserName: 'firefox',
        // A stock Firefox lacks Playwright's patches, so it is driven over WebDriver BiDi.
        ...(firefox && { channel: 'moz-firefox', launchOptions: { executablePath: firefox } }),
      },
    },
  ],
});
