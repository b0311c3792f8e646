import { setTimeout as sleep } from 'node:timers/promises';
import type { Category } from './tool-errors.ts';

const MAX_ATTEMPTS = 3;

interface Outcome {
  text: string;
  errorCategory?: Category;
}

export async function withRetries(
  search: () => Promise<Outcome>,
  firstDelayMs = 1000,
): Promise<Outcome & { attempts: number }> {
  for (let attempts = 1; ; attempts++) {
    const outcome = await search();
    const mayClear = outcome.errorCategory === 'transient';
    if (!mayClear || attempts === MAX_ATTEMPTS) {
      return { ...outcome, attempts };
    }
    await sleep(firstDelayMs * 2 ** (attempts - 1));
  }
}
