import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { add, answer, button, saved } from './classroom-support.ts';

const FOLDER = '/courses/7/my%20package/';
const QUESTION = 'intake-setting-1';
const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

const lmsPage = `<!doctype html><title>LMS</title><script src="/scorm12.js"></script><script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(JSON.parse(new URLSearchParams(location.search).get('cmi')));
</script><iframe src="${FOLDER}index.html" style="width: 100%; height: 95vh"></iframe>`;

/** A stand-in LMS that serves the package from a deep folder, and nothing else. */
const test = base.extend<{ lms: { launch(zip: Uint8Array, cmi: object): Promise<void> } }>({
  async lms({ page }, use) {
    let files = {};
    const strays: string[] = [];
    const server = createServer(({ url = '' }, response) => {
      const own = {
        '/': lmsPage,
        '/favicon.ico': ' ',
        '/scorm12.js': readFileSync('node_modules/scorm-again/dist/scorm12.min.js'),
      };
      const [path] = url.split('?');
      const body = path.startsWith(FOLDER) ? files[path.slice(FOLDER.length)] : own[path];
      if (!body) strays.push(url);
      response
        .writeHead(body ? 200 : 404, {
          'content-type': types[extname(path) || '.html'] ?? 'application/octet-stream',
        })
        .end(body);
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    await use({
      async launch(zip, cmi) {
        files = unzipSync(zip);
        await page.goto(
          `http://127.0.0.1:${(server.address() as AddressInfo).port}/?cmi=${encodeURIComponent(JSON.stringify(cmi))}`,
        );
      },
    });
    server.close().closeAllConnections();
    expect(strays).toEqual([]);
  },
});

const student = (id: string, more = {}) => ({
  core: { student_id: id, student_name: 'Adams, Zoë' },
  ...more,
});
const reported = (page: Page) =>
  page.evaluate<string[]>('[API.cmi.core.score.raw, API.cmi.core.lesson_status, API.cmi.suspend_data]');

test('a package from the page runs a lab, reports, resumes and keeps learners apart', async ({
  page,
  lms,
}) => {
  test.slow();
  await page.goto('/teach/assign/');
  await add(page, 'Add lessons', 'What tool_choice guarantees');
  await add(page, 'Add labs', 'The extractor that chats');
  await add(page, 'Pick questions', QUESTION);
  const { buffer: zip } = await saved(page, 'Save a SCORM 1.2 package');
  const player = page.frameLocator('iframe').locator('body');

  await lms.launch(zip, student('007'));
  await button(player, 'Start').click();
  await expect(player.frameLocator('iframe').locator('#modes')).toBeVisible();
  await player.getByLabel('I have read this lesson').check();
  await button(player, 'Next: Lab 1').click();
  await player.getByLabel('tool_choice type').first().selectOption('none');
  await button(player, 'Check my repair').click();
  await expect(player.getByText('Your best repair earns 0 of 5 points.')).toBeVisible();
  await player.getByLabel('tool_choice type').first().selectOption('any');
  await button(player, 'Check my repair').click();
  await expect(player.locator('[data-passed=true]')).toBeVisible();
  await expect(player.getByText('with your API key')).toHaveCount(0);
  await expect.poll(async () => (await reported(page)).slice(0, 2)).toEqual(['83.33', 'incomplete']);

  const [, , state] = await reported(page);
  await lms.launch(zip, student('008'));
  await expect(player.getByText('0 of 3 done')).toBeVisible();
  await expect(player.getByText('Started')).toHaveCount(0);

  await lms.launch(zip, student('007', { suspend_data: state }));
  await button(player, 'Carry on').click();
  await answer(player, QUESTION, true);
  await expect.poll(async () => (await reported(page)).slice(0, 2)).toEqual(['100', 'passed']);
  await page.locator('iframe').evaluate((frame) => frame.remove());
  expect(await page.evaluate('API.isTerminated()')).toBe(true);
});

test('a package from the CLI shows a failed write, and recovers', async ({ page, lms }) => {
  const path = test.info().outputPath('a.json');
  const assignment = JSON.parse(readFileSync('src/classroom/fixtures/assignment-v1.json', 'utf8'));
  writeFileSync(
    path,
    JSON.stringify({ ...assignment, items: [{ kind: 'question', id: QUESTION, points: 1 }] }),
  );
  const zip = execFileSync(
    process.execPath,
    ['build/cli/toolwright.js', 'export', 'scorm', path, '--out', '-'],
    { maxBuffer: 1e8 },
  );
  const player = page.frameLocator('iframe').locator('body');

  await lms.launch(zip, student('007'));
  await button(player, 'Start').click();
  await page.evaluate("window.commit = API.LMSCommit; void (API.LMSCommit = () => 'false')");
  await answer(player, QUESTION, false);
  await expect(player.getByText('The LMS did not save your progress.')).toBeVisible();
  await page.evaluate('void (API.LMSCommit = commit)');
  await button(player, 'Try again').click();
  await expect(player.getByText('The LMS did not save your progress.')).toHaveCount(0);
  expect((await reported(page)).slice(0, 2)).toEqual(['0', 'failed']);
});
