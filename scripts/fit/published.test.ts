import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inTurn } from '../../sandbox/selector/embedded.ts';
import { select } from '../../sandbox/selector/select.ts';
import { loadEncoder } from '../../src/encoder/node.ts';
import published from '../../src/reference/mock-accuracy.json' with { type: 'json' };
import { withFigures } from './manual.ts';
import { accuracyOf, answerOf, measures } from './measures.ts';
import { ownCases } from './own-cases.ts';
import { fitChoices, yesOrNo } from './regression.ts';

test('the manual shows the figures that the site shows', () => {
  const manual = readFileSync('docs/mock.md', 'utf8');
  expect(withFigures(manual, published)).toBe(manual);
});

test('the held-out cases score what is published; if not, run npm run fit', async () => {
  const embed = await loadEncoder();
  const answers = await inTurn(ownCases('held-out'), async (item) =>
    answerOf(item, await select({ ...item, mode: 'auto' }, embed)),
  );
  const { rows } = published.groups.find(({ title }) => title === 'Held-out cases');
  expect(measures.heldOut.map((measure) => accuracyOf(measure, answers))).toEqual(
    rows.map(({ mock }) => mock),
  );
});

test('the regression recovers known odds, and keeps to a bound', () => {
  const threeToOne = [yesOrNo([1], true, 3), yesOrNo([1], false, 1)];
  expect(fitChoices(threeToOne, [{ shrink: 0 }])[0]).toBeCloseTo(Math.log(3), 1);
  expect(fitChoices(threeToOne, [{ shrink: 0, highest: 0.5 }])).toEqual([0.5]);
});
