import type { Browser } from 'playwright-core';
import { loadLabs } from '../src/content/labs.ts';
import { loadLessons } from '../src/content/lessons.ts';
import { loadQuestions } from '../src/content/questions.ts';
import { withSite } from './browser.ts';
import { medianOf, report } from './timing.ts';

interface Target {
  path: string;
  /** The page is ready in the first frame that shows this. */
  ready: string;
  /** Clicked on every frame until then. */
  clicks?: string[];
}

const answering = {
  ready: '.verdict',
  clicks: ['input[data-correct]:not(:checked)', '.question [type=submit]'],
};
const lesson = `learn/${loadLessons()[1]?.slug}/`;
const labsByPanel = new Map(loadLabs().map(({ simulator, id }) => [simulator, id]));

const targets: Record<string, Target> = {
  'Bare page (an icon, as the floor)': { path: 'icon.svg', ready: 'rect' },
  Home: { path: '', ready: 'h1' },
  'Lesson readable': { path: lesson, ready: 'main h2' },
  'Question in a lesson, feedback shown': { path: lesson, ...answering },
  'Question page, feedback shown': {
    path: `questions/${loadQuestions().find(({ reserve }) => !reserve)?.id}/`,
    ...answering,
  },
  'Practice run, feedback shown': { path: 'practice/2.3/', ...answering },
  'Exam ready to start': { path: 'exam/', ready: 'main .button.primary:enabled' },
  Review: { path: 'review/', ready: 'input[type=date]' },
  Progress: { path: 'progress/', ready: '.task-map' },
  Reference: { path: 'reference/differences/', ready: '.listing' },
  'Sandbox, first results': { path: 'sandbox/', ready: 'main textarea' },
  ...Object.fromEntries(
    [...labsByPanel].map(([panel, id]) => [
      `Lab (${panel}), brief and results`,
      { path: `labs/${id}/`, ready: '.site-footer' },
    ]),
  ),
  Teach: { path: 'teach/', ready: '.site-footer' },
};

/** Runs in the page. */
function watch({ ready, clicks = [] }: Target): void {
  const visible = (css: string): HTMLElement | undefined =>
    [...document.querySelectorAll<HTMLElement>(css)].find((element) => element.getClientRects().length > 0);
  const frame = (): void => {
    for (const css of clicks) visible(css)?.click();
    if (visible(ready)) console.info(`ready ${performance.now()}`);
    else requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

async function onSlowPhone(browser: Browser, site: string, target: Target): Promise<number> {
  await using context = await browser.newContext({ serviceWorkers: 'block' });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 94_000,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(watch, target);
  const ready = page.waitForEvent('console', (message) => message.text().startsWith('ready '));
  await page.goto(site + target.path, { waitUntil: 'commit' });
  return Number((await ready).text().slice('ready '.length));
}

await withSite(async (browser, site) => {
  for (const [label, target] of Object.entries(targets)) {
    report(label, await medianOf(3, () => onSlowPhone(browser, site, target)));
  }
});
