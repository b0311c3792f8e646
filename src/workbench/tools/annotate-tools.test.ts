import { expect, test } from 'vitest';
import { annotateTools } from './annotate-tools.ts';

const text = JSON.stringify(
  [
    { name: 'a', description: 'Says "hi".' },
    { name: 'b', description: 'Says "hi".', input_schema: { properties: { id: {} } } },
  ],
  null,
  2,
);
const covered = (ranges) => ranges.map(({ from, to }) => text.slice(from, to));

test('a finding marks its field, or the nearest one that exists, on this page only', () => {
  const findings = [
    { toolIndex: 0, at: ['name'] },
    { toolIndex: 50, at: ['name'] },
    { toolIndex: 51, at: ['input_schema', 'properties', 'id', 'description'] },
    { at: ['system'] },
  ];
  expect(covered(annotateTools(text, 50, findings, []).problems)).toEqual(['"a"', '"id"']);
});

test('evidence is found through JSON escapes, in its own tool', () => {
  const { highlights } = annotateTools(
    text,
    0,
    [],
    [{ source: 'description', tool: 'b', text: 'Says "hi".', weight: 1 }],
  );
  expect(covered(highlights)).toEqual(['Says \\"hi\\".']);
  expect(highlights[0].from).toBe(text.lastIndexOf('Says'));
});
