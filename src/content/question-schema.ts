import { z } from '../../sandbox/zod.ts';

const slug = z.string().regex(/^[a-z0-9-]+$/, 'Use lower-case letters, digits and hyphens.');

const questionSchema = z.strictObject({
  id: slug.describe('Permanent: learners’ history refers to it.'),
  points: z.array(z.string()).min(1).describe('Testable points. The first decides the task statement.'),
  frame: z.enum(['exam', 'today']),
  difficulty: z.union([z.literal(1), z.literal(2), z.literal(3)]),
  recall: z.boolean().default(false),
  scenario: slug.optional(),
  stem: z.string().describe('Markdown. A multiple-response stem ends with "Select two." or "Select three."'),
  key: z.array(slug).min(1),
  why: z.record(slug, z.string()).describe('An explanation for every option, by option id.'),
  pivot: z.string().optional().describe('In a family: the fact in this stem that decides the key.'),
  today: z.string().optional().describe('For an exam question: how the product differs today.'),
  lesson: z.string().regex(/^[a-z0-9-]+#[a-z0-9-]+$/, 'Write it as lesson-slug#section-id.'),
  facts: z.array(z.string()).default([]),
  lab: slug.optional().describe('A lab whose workspace shows the outcome.'),
  preset: slug.optional().describe('A sandbox preset that shows the outcome.'),
});

/** One file holds a single question, or a family whose members share the options. */
export const questionFileSchema = z.strictObject({
  reserve: z.boolean().default(false).describe('Held back for mock exams.'),
  options: z.record(slug, z.string()).describe('Markdown, by option id.'),
  questions: z.array(questionSchema).min(1).max(4),
});

export const scenarioSchema = z.strictObject({
  title: z.string(),
  kind: z.string().describe('The id of an exam scenario in exam.yaml.'),
  text: z.string(),
});

export type QuestionFile = z.infer<typeof questionFileSchema>;
export type Scenario = z.infer<typeof scenarioSchema> & { id: string };
