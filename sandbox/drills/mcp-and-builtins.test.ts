import { expect, test } from 'vitest';
import { editQuestion } from '../builtins/edit-question.ts';
import { grepQuestion } from '../builtins/grep-question.ts';
import { seededRandom } from '../random.ts';
import serverDefinition from './server-definition.drill.ts';

test.for([
  ['server definition', serverDefinition.generate],
  ['Edit', editQuestion],
  ['Grep', grepQuestion],
])('every %s item has four different options and one key, and no key dominates', ([, generate]) => {
  const keys = Array.from({ length: 200 }, (_, seed) => {
    const { options } = generate(seededRandom(seed));
    expect(new Set(options.map(({ text }) => text)).size).toBe(4);
    expect(options.filter(({ correct }) => correct)).toHaveLength(1);
    return options.find(({ correct }) => correct).id;
  });
  const counts = Object.values(Object.groupBy(keys, (id) => id)).map(({ length }) => length);
  expect(counts).toHaveLength(4);
  expect(Math.max(...counts)).toBeLessThan(90);
});
