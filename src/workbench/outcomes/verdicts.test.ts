import { expect, test } from 'vitest';
import { commonFailure, decisiveEvidence, headlineOf } from './verdicts.ts';

const right = { correct: true, mismatches: [] };
const close = { ...right, selection: { tooClose: true } };
const wrong = { correct: false, selection: { tooClose: true } };
const failed = { failure: { message: 'Bad name' } };

test.each([
  [[right, wrong, {}], '1 of 2 prompts went as expected'],
  [[right, close, failed], '2 of 2 prompts went as expected, 1 of them too close to call, 1 request failed'],
  [[{ correct: true, mismatches: ['city was left out'] }], '0 of 1 prompt went as expected'],
  [[failed, failed], 'No score: 2 requests failed'],
  [[{}], 'No score: no prompt says what it expects'],
])('the headline counts only what was scored', (outcomes, text) => {
  expect(Object.values(headlineOf(outcomes)).join(' ')).toBe(text);
});

test('a failure is common only when every prompt met it', () => {
  expect(commonFailure([failed, failed])).toBe(failed.failure);
  expect(commonFailure([failed, right])).toBeUndefined();
});

test('evidence is the strongest for the tools in contention, each sentence once', () => {
  const rule = { source: 'system', text: 'Always use a.', weight: 5 };
  const piece = (tool, weight) => ({ tool, text: `${tool}${weight}`, weight });
  const candidates = [
    { tool: 'a', evidence: [piece('a', 1), rule, piece('a', -2)] },
    { tool: 'bystander', evidence: [piece('bystander', 9)] },
    { tool: 'b', evidence: [{ ...rule, weight: -5 }, piece('b', 1)] },
  ];
  const outcome = { prompt: { expected: ['b'] }, calls: [{ tool: 'a' }], selection: { candidates } };
  expect(decisiveEvidence(outcome).map(({ text }) => text)).toEqual(['Always use a.', 'a-2', 'b1']);
});
