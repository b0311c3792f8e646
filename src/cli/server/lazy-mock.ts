import type { MockFetch } from '../../../sandbox/api/mock-fetch.ts';
import { messageOf } from '../../../sandbox/input-error.ts';

async function loadMock(): Promise<MockFetch> {
  const { createMockFetch } = await import('../../../sandbox/api/mock-fetch.ts');
  const { loadEncoder } = await import('../../encoder/node.ts');
  try {
    return createMockFetch({ embed: await loadEncoder() });
  } catch (error) {
    console.error(
      `The mock is running without its sentence encoder, so its choices are provisional.\n${messageOf(error)}`,
    );
    return createMockFetch();
  }
}

/** Loads the encoder on the first API request, so that the site starts at once. */
export function lazyMock(): MockFetch {
  let loading: Promise<MockFetch> | undefined;
  return async (input, init) => {
    loading ??= loadMock();
    return (await loading)(input, init);
  };
}
