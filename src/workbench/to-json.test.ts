import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toJson } from './to-json.ts';

test('it writes what JSON.stringify writes, the first time and from memory', async () => {
  await fc.assert(
    fc.property(fc.jsonValue(), (json) => {
      const value = { json, absent: undefined, list: [json, undefined] };
      expect([toJson(value), toJson(value)]).toEqual([JSON.stringify(value), JSON.stringify(value)]);
    }),
  );
});
