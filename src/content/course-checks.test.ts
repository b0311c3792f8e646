import { expect, test } from 'vitest';
import { courseProblems } from './course-checks.ts';
import { parseLesson } from './lessons.ts';

const body = `<h2 id="why">Why</h2>

A claim.<Cite id="api.a" /> See [above](../intro/#why).

<Myth id="myth.b" />`;

function courseOf({ front = 'points: ["1.1.1"]\nconcepts: [1]', text = body, beyond = false } = {}) {
  const mdx = `---\ntitle: Intro\nsummary: A start.\n${front}\n---\n${text}`;
  return {
    lessons: [parseLesson('intro', mdx, { title: 'Part', beyond })],
    lessonFiles: ['content/lessons/intro.mdx'],
    points: ['1.1.1'],
    concepts: { 1: 'Loops' },
    facts: [
      { id: 'api.a', kind: 'statement' },
      { id: 'myth.b', kind: 'myth' },
    ],
    labs: [],
  };
}

test('the shipped course has no gaps', () => {
  expect(courseProblems()).toEqual([]);
});

test('a complete course passes', () => {
  expect(courseProblems(courseOf())).toEqual([]);
});

test.each([
  ['an untaught point', { front: 'concepts: [1]' }, 'teaches point 1.1.1'],
  ['a point taught only beyond the exam', { beyond: true }, 'teaches point 1.1.1'],
  ['an uncovered concept', { front: 'points: ["1.1.1"]' }, 'concept 1 (Loops)'],
  ['a myth that is cited but not set out', { text: body.replace('Myth', 'Cite') }, 'shows myth.b'],
  ['an unknown fact', { text: body.replace('api.a', 'api.z') }, '"api.z" is not in content/facts/'],
  ['a link to no section', { text: body.replace('/#why', '/#how') }, '"intro#how" is not in'],
  ['an unknown lab', { front: 'points: ["1.1.1"]\nconcepts: [1]\nlabs: [x]' }, '"x" is not in content/labs/'],
])('reports %s', (_, change, message) => {
  expect(courseProblems(courseOf(change))).toEqual([expect.stringContaining(message)]);
});

test('reports a lesson that the course does not list, and a fact that is defined twice', () => {
  const course = courseOf();
  course.lessonFiles.push('content/lessons/stray.mdx');
  course.facts.push(course.facts[0]);
  expect(courseProblems(course)).toEqual([
    expect.stringContaining('api.a twice'),
    expect.stringContaining('stray.mdx is not on the path'),
  ]);
});
