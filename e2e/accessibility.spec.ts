import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { loadQuestions } from '../src/content/questions.ts';
import { answerQuestion } from './study-helpers.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const startExam = async (page) => {
  await press(page, 'Start the clock');
  await press(page, 'Strike out option 1');
};

/** Each kind of page, with what brings it to the state worth checking. */
const states = {
  home: ['/'],
  search: [
    '/',
    async (page) => {
      await page.keyboard.press('/');
      await page.getByRole('searchbox').fill('isError');
      await expect(page.locator('#search li').first()).toBeVisible();
    },
  ],
  course: ['/learn/'],
  lesson: ['/learn/error-categories/', answerQuestion],
  question: [
    `/questions/${loadQuestions().find(({ reserve }) => !reserve).id}/`,
    (page) => answerQuestion(page, false),
  ],
  practice: ['/practice/'],
  summary: [
    '/practice/2.2/',
    async (page) => {
      await answerQuestion(page, false);
      await press(page, 'Stop here');
    },
  ],
  drill: ['/practice/drills/edit-or-grep/', answerQuestion],
  'exam set-up': ['/exam/'],
  exam: ['/exam/', startExam],
  'exam report': [
    '/exam/',
    async (page) => {
      await startExam(page);
      await press(page, 'Review and submit');
      await press(page, 'Submit the exam');
    },
  ],
  review: ['/review/', (page) => page.getByText('Nothing is due').waitFor()],
  progress: ['/progress/', (page) => page.getByText('Your next step').waitFor()],
  labs: ['/labs/'],
  lab: ['/labs/look-alike-tools/'],
  sandbox: ['/sandbox/'],
  reference: ['/reference/'],
  chart: ['/reference/tool-choice/'],
  'cheat sheet': ['/reference/cheat-sheet/'],
  differences: ['/reference/differences/'],
  glossary: ['/reference/glossary/'],
  'exam format': ['/reference/exam/'],
  mock: ['/reference/mock/'],
  teach: ['/teach/'],
  assignment: ['/assignment/'],
  'not found': ['/no-such-page/'],
};

for (const [name, [path, reach]] of Object.entries(states)) {
  test(`${name}: no axe violation, policy violation or sideways scroll, in either theme`, async ({
    page,
    baseURL,
  }) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && problems.push(message.text()),
    );
    page.on(
      'request',
      (request) =>
        /^http/.test(request.url()) && !request.url().startsWith(baseURL) && problems.push(request.url()),
    );
    await page.goto(path);
    await reach?.(page);

    // 320 px is also what a 1280 px window leaves at 400% zoom.
    for (const [colorScheme, width] of [
      ['light', 1280],
      ['dark', 320],
    ]) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.setViewportSize({ width, height: 800 });
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { 'target-size': { enabled: true } } })
        .analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual(
        [],
      );
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
    expect(problems).toEqual([]);
  });
}
