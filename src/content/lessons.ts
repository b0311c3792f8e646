import { readFileSync } from 'node:fs';
import { z } from '../../sandbox/zod.ts';
import { cached, parseContent } from './read-content.ts';

const WORDS_PER_MINUTE = 190;
const MINUTES_FOR_EXERCISES = 5;

const frontmatterSchema = z.strictObject({
  title: z.string(),
  summary: z.string(),
  points: z.array(z.string()).default([]).describe('The testable points of exam.yaml that it teaches.'),
  concepts: z.array(z.int()).default([]).describe('The numbers in concepts.yaml that it covers.'),
  labs: z.array(z.string()).default([]),
  underpins: z
    .record(z.string(), z.string())
    .default({})
    .describe('How tasks of other domains rest on this lesson, by task id.'),
});

const partSchema = z.strictObject({
  title: z.string(),
  summary: z.string(),
  task: z.string().optional(),
  beyond: z.boolean().default(false).describe('Off the default, exam-only path.'),
  lessons: z.array(z.string()).min(1),
});

export type Part = z.infer<typeof partSchema>;

export interface Lesson extends z.infer<typeof frontmatterSchema> {
  slug: string;
  /** The title of the part that holds it. */
  part: string;
  task?: string;
  beyond: boolean;
  minutes: number;
  sections: { id: string; title: string }[];
  /** The facts that it cites, in order of first mention. */
  facts: string[];
  /** Those that it sets out in full, as a comparison or a myth. */
  shownFacts: string[];
  /** Its links to lessons, as `slug` or `slug#section`. */
  links: string[];
}

export const lessonPath = (slug: string): string => `content/lessons/${slug}.mdx`;

export function parseLesson(slug: string, mdx: string, part: Part): Lesson {
  const [, frontmatter = '', body = ''] = /^---$(.*?)^---$(.*)/ms.exec(mdx) ?? [];
  const sections = body.matchAll(/^<h2 id="([^"]+)">(.+)<\/h2>$/gm);
  const idsIn = (tag: RegExp): string[] => [...new Set(Array.from(body.matchAll(tag), ([, id = '']) => id))];
  const links = body.matchAll(/\]\(\.\.\/([a-z-]+)\/(#[a-z-]+)?\)/g);
  return {
    ...parseContent(lessonPath(slug), frontmatter, frontmatterSchema),
    slug,
    part: part.title,
    task: part.task,
    beyond: part.beyond,
    minutes: Math.round(body.split(/\s+/).length / WORDS_PER_MINUTE) + MINUTES_FOR_EXERCISES,
    sections: Array.from(sections, ([, id = '', title = '']) => ({ id, title })),
    facts: idsIn(/<(?:Cite|Frames|Myth) id="([^"]+)"/g),
    shownFacts: idsIn(/<(?:Frames|Myth) id="([^"]+)"/g),
    links: Array.from(links, ([, lesson, section = '']) => `${lesson}${section}`),
  };
}

export const loadParts = cached((): Part[] => {
  const path = 'content/course.yaml';
  return parseContent(path, readFileSync(path, 'utf8'), z.array(partSchema));
});

/** Every lesson, in course order. */
export const loadLessons = cached((): Lesson[] =>
  loadParts().flatMap((part) =>
    part.lessons.map((slug) => parseLesson(slug, readFileSync(lessonPath(slug), 'utf8'), part)),
  ),
);

export function lessonBySlug(slug: string | undefined): Lesson {
  const lesson = loadLessons().find((candidate) => candidate.slug === slug);
  if (!lesson) throw new Error(`content/course.yaml lists no lesson "${slug}".`);
  return lesson;
}
