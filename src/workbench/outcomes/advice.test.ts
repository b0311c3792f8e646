import { expect, test } from 'vitest';
import { adviceFor } from './advice.ts';

const rule = { source: 'system', text: 'Always use a.', weight: 3 };

function advice(expected, called, selection = {}) {
  const candidates = ['a', 'b', 'c'].map((tool) => ({ tool, evidence: [] }));
  return adviceFor({
    prompt: { expected },
    mismatches: [],
    calls: called.map((tool) => ({ tool })),
    correct: expected && expected.join() === called.join(),
    selection: { candidates, calls: [], rival: 'b', suggestion: 'About the rival.', ...selection },
  });
}

test.each([
  ['the expected tool, not the rival', ['c'], ['a'], {}, /description of c .* have a say/],
  ['a missed call', ['c'], [], {}, /description of c .* example/],
  ['a call that should be text', [], ['a'], {}, /description of a that it is not for/],
  ['a tool that does not exist', ['z'], ['a'], {}, /cannot call z/],
  ['a missing value', ['a'], [], { calls: [{ tool: 'a', missing: ['id'] }] }, /found no id/],
  [
    'the rule that overrode',
    ['b'],
    ['a'],
    {
      candidates: [
        { tool: 'a', evidence: [rule] },
        { tool: 'b', evidence: [] },
      ],
    },
    /rival/,
  ],
  ['what the mock says when nothing is expected', undefined, ['a'], {}, /rival/],
])('advice is about %s', (_, expected, called, selection, text) => {
  expect(advice(expected, called, selection)).toMatch(text);
});

test('a clear success needs no advice', () => {
  expect(advice(['a'], ['a'])).toBeUndefined();
});
