import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../sandbox/input-error.ts';
import { limits } from '../../../sandbox/limits.ts';
import { packFragment, unpackFragment } from './link-fragment.ts';

test('any JSON survives the trip, in characters that need no escaping', async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue({ maxDepth: 4, stringUnit: 'binary' }), async (value) => {
      const fragment = await packFragment(value, 'It');
      expect(fragment).toMatch(/^[\w-]+$/);
      expect(JSON.stringify(await unpackFragment(fragment, 'It'))).toBe(JSON.stringify(value));
    }),
  );
});

test('a fragment that was cut short or mistyped is refused, never misread', async () => {
  const value = { system: 'Route refunds to process_refund. '.repeat(3), tools: [1, 2, 3] };
  const fragment = await packFragment(value, 'It');
  for (let end = 0; end < fragment.length; end++) {
    await expect(unpackFragment(fragment.slice(0, end), 'The link')).rejects.toThrow(InputError);
  }
  const mistyped = `${fragment.slice(0, 20)}${fragment[20] === 'A' ? 'B' : 'A'}${fragment.slice(21)}`;
  await expect(unpackFragment(mistyped, 'The link')).rejects.toThrow('The link is damaged');
});

test('a small link that unpacks past the limit is refused by name', async () => {
  const bomb = deflateSync(Buffer.alloc(limits.fileBytes + 1, ' ')).toString('base64url');
  await expect(unpackFragment(bomb, 'The link')).rejects.toThrow('larger than the limit of 10 MB');
});
