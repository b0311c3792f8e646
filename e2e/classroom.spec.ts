import { type Browser, expect, type Page, test } from '@playwright/test';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { add, answer, button, fileOf, linkIn, saved } from './classroom-support.ts';
import { expectFitsPhone } from './simulator.ts';

const QUESTIONS = ['intake-setting-1', 'first-tool-1'];
const HOSTILE = '<img src=x onerror=alert(1)>';
const REPAIR = {
  get_info: 'Finds where an order is: whether it has shipped, and when it should arrive.',
  get_details: 'Reads a customer’s account: the saved address and the loyalty points.',
  search: 'Searches the help articles on shop policy, such as returning products.',
};

async function repair(page: Page) {
  for (const [tool, text] of Object.entries(REPAIR))
    await page.getByLabel(`Description of ${tool}`, { exact: true }).fill(text);
}

async function handIn(page: Page, name: string, id: string) {
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Your student id').fill(id);
  return saved(page, 'Hand in: save the file');
}

async function asLearner(browser: Browser, link: string, { name, id, repairs, answers }) {
  const page = await browser.newPage();
  await page.goto(link);
  await button(page, 'Start').click();
  await expect(page.getByText(`Three tools sound alike. ${HOSTILE}`)).toBeVisible();
  if (repairs) {
    await repair(page);
    await button(page, 'Check my repair').click();
    await expect(page.locator('[data-passed=true]')).toBeVisible();
  }
  await expect(button(page, 'Show a solution')).toHaveCount(0);
  for (const [index, correctly] of answers.entries()) {
    await button(page, `Next: Question ${index + 1}`).click();
    await answer(page.getByRole('main'), QUESTIONS[index], correctly);
  }
  await button(page, 'Back to the checklist').click();
  const file = await handIn(page, name, id);
  await page.close();
  return file;
}

test('from a lab of one’s own, through three learners, to a gradebook', async ({ page, browser }) => {
  test.slow();
  await page.goto('/teach/lab/');
  await page
    .getByLabel('Start from', { exact: true })
    .selectOption({ label: 'Three tools that sound alike' });
  await button(page, 'Start').click();
  await page.getByLabel('Title').fill('The kitchen shop');
  await page.getByLabel('Brief', { exact: true }).fill(`Three tools **sound alike**. ${HOSTILE}`);
  await expect(page.getByText('Repair the starter in the Solution step.')).toBeVisible();
  await page.getByRole('tab', { name: '3 Solution' }).click();
  await repair(page);
  await expect(
    page.getByText('The starter fails and the solution passes.', { exact: false }).last(),
  ).toContainText('Proved.');
  await page.getByRole('tab', { name: '5 Prove and use' }).click();
  await button(page, 'Add the lab').click();

  await page.getByLabel('Points for Lab 1').fill('8');
  await page.getByLabel('Title').fill('Week 1');
  for (const id of QUESTIONS) await add(page, 'Pick questions', id);
  const link = await linkIn(page);
  expect((await saved(page, 'Save the file for learners')).buffer.toString()).not.toContain(REPAIR.search);

  const zoe = await asLearner(browser, link, {
    name: 'Zoë Adams',
    id: '007',
    repairs: true,
    answers: [true, true],
  });
  const bob = await asLearner(browser, link, { name: '=1+1', id: '008', repairs: true, answers: [false] });
  const cy = await asLearner(browser, link, {
    name: HOSTILE,
    id: '009',
    repairs: false,
    answers: [true, false],
  });
  const forged = JSON.stringify({ ...JSON.parse(cy.buffer.toString()), score: 10 });
  const zip = zipSync({
    [`Zoë_1_assignsubmission_file_/${zoe.name}`]: zoe.buffer,
    [bob.name]: bob.buffer,
    'essay.pdf': Buffer.from('%PDF'),
  });

  await page.getByRole('link', { name: 'Grade the submissions' }).click();
  await page
    .getByLabel('Choose files or a zip')
    .setInputFiles([fileOf('all.zip', zip), fileOf(cy.name, forged), zoe]);
  await page
    .getByLabel('Choose a roster')
    .setInputFiles(
      fileOf('class.csv', '\ufeffClass list\n\nID;Name\n007;Zoë Adams\n008;=1+1\n009;Cy\n010;Di'),
    );
  await page.getByRole('tab', { name: 'Set aside (2)' }).click();
  await expect(page.getByRole('list', { name: 'Files set aside' })).toContainText(
    /essay.pdf.*not a submission.*a copy of/,
  );
  await page.getByRole('tab', { name: 'Learners (3)' }).click();
  await button(page, '=1+1').click();
  await expect(page.getByRole('figure', { name: 'Their changes in Lab 1' })).toContainText('loyalty points');
  await page.getByLabel('Override the total').fill('8,5');
  await button(page, 'Set the total').click();
  await page.getByLabel('Comment').fill('Argued it well');
  await button(page, 'Close').click();

  const rows = (await saved(page, 'Plain CSV')).buffer.toString().trim().split('\r\n').slice(1);
  expect(rows.map((row) => row.split(',').slice(0, 6).join()).sort()).toEqual([
    '007,Zoë Adams,10,10,100,Passed',
    `008,"'=1+1",8.5,10,85,Passed`,
    `009,${HOSTILE},1,10,10,Not passed`,
    '010,Di,,10,,Missing',
  ]);
  expect((await saved(page, 'Save it filled in')).buffer.toString()).toContain(
    'ID;Name;Week 1\r\n007;Zoë Adams;10\r\n',
  );
  expect(
    strFromU8(unzipSync((await saved(page, 'Feedback for each learner')).buffer)['008-1-1.html']),
  ).toContain('Argued it well');
  await expect(page.locator('main img')).toHaveCount(0);
  await expectFitsPhone(page);
});

test('an edited assignment keeps the work done, and an old link does not undo the edit', async ({
  page,
  browser,
}) => {
  await page.goto('/teach/assign/');
  await add(page, 'Pick questions', QUESTIONS[0]);
  await page.getByLabel('Time zone').selectOption('America/New_York');
  await page.getByLabel('Due', { exact: true }).fill('2037-03-20T17:00');
  const first = await linkIn(page);
  const learner = await (await browser.newContext({ timezoneId: 'Europe/London' })).newPage();
  await learner.goto(first);
  await expect(learner.getByText(/17:00.*New York.*21:00.*where you are/)).toBeVisible();
  await button(learner, 'Start').click();
  await answer(learner.getByRole('main'), QUESTIONS[0], true);

  await button(page, 'Draw questions').click();
  await button(page, 'Add 5 questions').click();
  for (const [link, note] of [
    [await linkIn(page), 'has been updated'],
    [first, 'an earlier version'],
  ]) {
    await learner.goto(link);
    await expect(learner.getByText(note)).toBeVisible();
    await expect(learner.getByText('1 of 6 done')).toBeVisible();
  }
  await expectFitsPhone(learner);
  // Personal study has no record of the answer.
  await learner.goto(`/questions/${QUESTIONS[0]}/`);
  await expect(button(learner, 'Check answer')).toBeVisible();
  await learner.goto(first.slice(0, -20));
  await expect(learner.getByRole('alert')).toContainText('cut short');
  await learner.context().close();
  await expectFitsPhone(page);
});

test('a ready assignment can be copied, previewed, duplicated and tried on a made-up class', async ({
  page,
}) => {
  await page.goto('/teach/');
  await page
    .getByRole('link', { name: /^Use this/ })
    .first()
    .click();
  await page.getByRole('link', { name: 'Preview as a learner' }).click();
  await expect(page.getByText(/^0 of \d+ done/)).toBeVisible();
  await page.goto('/teach/');
  await button(page, 'Duplicate').click();
  await expect(page.getByRole('list', { name: 'Assignments' }).getByRole('listitem')).toHaveCount(2);
  await expectFitsPhone(page);
  await page.goto('/teach/grade/');
  await button(page, 'Try a made-up class').click();
  await page.getByRole('tab', { name: 'Questions' }).click();
  await page
    .getByLabel(/counts towards the total/)
    .first()
    .uncheck();
  await expect(page.getByText('Out of 20 points')).toBeVisible();
});

test('the pre-class check loads the encoder, and says what to do when it is blocked', async ({
  page,
  context,
}) => {
  await context.route('**/*.onnx', (route) => route.abort());
  await page.goto('/teach/check/');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await button(page, 'Check this browser').click();
  await expect(page.getByText('Not ready yet.')).toBeVisible();
  await expect(page.getByText('A filter may be blocking')).toBeVisible();
  await context.unrouteAll();
  await button(page, 'Check again').click();
  await expect(page.getByText('Ready for class.')).toBeVisible();
});
