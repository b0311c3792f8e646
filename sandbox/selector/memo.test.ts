import { expect, test, vi } from 'vitest';
import { memoised } from './memo.ts';

test('remembers the newest texts and forgets the oldest', () => {
  const compute = vi.fn((text) => text.toUpperCase());
  expect([...'abacdcda'].map(memoised(2, compute)).join('')).toBe('ABACDCDA');
  expect(compute.mock.calls.join('')).toBe('abcda');
});
