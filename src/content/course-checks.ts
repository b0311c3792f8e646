import { readFileSync } from 'node:fs';
import { z } from '../../sandbox/zod.ts';
import { loadPointIds } from './exam.ts';
import { type Fact, loadFacts } from './facts.ts';
import { loadLabs } from './labs.ts';
import { type Lesson, lessonPath, loadLessons } from './lessons.ts';
import { contentPaths, parseContent } from './read-content.ts';

export interface Course {
  lessons: Lesson[];
  lessonFiles: string[];
  points: string[];
  /** Labels by number. */
  concepts: Record<string, string>;
  facts: Pick<Fact, 'id' | 'kind'>[];
  labs: string[];
}

const CONCEPTS = 'content/concepts.yaml';

export const loadCourse = (): Course => ({
  lessons: loadLessons(),
  lessonFiles: contentPaths('lessons/*.mdx'),
  points: loadPointIds(),
  concepts: parseContent(CONCEPTS, readFileSync(CONCEPTS, 'utf8'), z.record(z.string(), z.string())),
  facts: loadFacts(),
  labs: loadLabs().map(({ id }) => id),
});

const without = (items: string[], others: string[]): string[] =>
  items.filter((item) => !others.includes(item));

const repeated = (ids: string[]): string[] => ids.filter((id, index) => ids.indexOf(id) !== index);

function unknownReferences(lesson: Lesson, { lessons, points, concepts, facts, labs }: Course): string[] {
  const report = (named: string[], known: string[], place: string): string[] =>
    without(named, known).map((id) => `${lessonPath(lesson.slug)}: "${id}" is not in ${place}.`);
  const factIds = facts.map(({ id }) => id);
  const targets = lessons.flatMap(({ slug, sections }) => [
    slug,
    ...sections.map(({ id }) => `${slug}#${id}`),
  ]);
  return [
    ...report(lesson.points, points, 'content/exam.yaml'),
    ...report(lesson.concepts.map(String), Object.keys(concepts), CONCEPTS),
    ...report(lesson.facts, factIds, 'content/facts/'),
    ...report(lesson.labs, labs, 'content/labs/'),
    ...report(lesson.links, targets, 'content/lessons/'),
  ];
}

function gaps({ lessons, lessonFiles, points, concepts, facts }: Course): string[] {
  const onExamPath = lessons.filter(({ beyond }) => !beyond).flatMap((lesson) => lesson.points);
  const covered = lessons.flatMap((lesson) => lesson.concepts.map(String));
  const shown = lessons.flatMap((lesson) => lesson.shownFacts);
  const toShow = facts.filter(({ kind }) => kind !== 'statement').map(({ id }) => id);
  const listed = lessons.map(({ slug }) => lessonPath(slug));
  return [
    ...without(points, onExamPath).map(
      (point) =>
        `No lesson on the exam path teaches point ${point}. List it under "points" in one that does.`,
    ),
    ...without(Object.keys(concepts), covered).map(
      (number) =>
        `No lesson covers concept ${number} (${concepts[number]}). List it under "concepts" in one.`,
    ),
    ...without(toShow, shown).map((id) => `No lesson shows ${id}. Add a <Frames> or <Myth> where it arises.`),
    ...without(lessonFiles, listed).map(
      (path) => `${path} is not on the path. Add it to content/course.yaml.`,
    ),
  ];
}

/** What the lessons leave untaught, and what they name that does not exist. */
export const courseProblems = (course: Course = loadCourse()): string[] => [
  ...repeated(course.facts.map(({ id }) => id)).map((id) => `content/facts/ defines ${id} twice. Keep one.`),
  ...course.lessons.flatMap((lesson) => unknownReferences(lesson, course)),
  ...gaps(course),
];
