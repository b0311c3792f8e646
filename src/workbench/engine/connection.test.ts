import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connect } from './connection.ts';

const worker = vi.hoisted(() => ({
  terminate: vi.fn(),
  ping: vi.fn(),
  listen: vi.fn(),
  addEventListener: vi.fn(),
}));
vi.mock('./worker.ts?worker&inline', () => ({ default: new Proxy(class {}, { construct: () => worker }) }));
vi.mock('comlink', () => ({ wrap: (target) => target, proxy: (value) => value }));

const never = () => new Promise(() => {});

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.clearAllTimers().resetAllMocks());

test('a worker that stops answering is ended, and its calls fail with advice', async () => {
  worker.ping.mockImplementation(never);
  const onLost = vi.fn();
  const failure = connect(vi.fn(), onLost).call(never).catch(String);
  await vi.advanceTimersByTimeAsync(16_000);
  expect(await failure).toContain('Nothing is lost');
  expect([worker.terminate.mock.calls.length, onLost.mock.calls.length]).toEqual([1, 1]);
});

test('long work is left alone while the worker still answers', async () => {
  worker.ping.mockResolvedValue(undefined);
  void connect(vi.fn(), vi.fn()).call(never);
  await vi.advanceTimersByTimeAsync(120_000);
  expect(worker.terminate).not.toHaveBeenCalled();
});
