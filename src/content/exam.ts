import { readFileSync } from 'node:fs';
import { z } from '../../sandbox/zod.ts';
import { cached, parseContent } from './read-content.ts';

const taskSchema = z.strictObject({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  points: z.record(z.string(), z.string()).describe('A short label for each testable point, by id.'),
});

const examSchema = z.strictObject({
  name: z.string(),
  code: z.string(),
  guide: z.string(),
  url: z.url(),
  items: z.number(),
  minutes: z.number(),
  scale: z.strictObject({ lowest: z.number(), highest: z.number(), pass: z.number() }),
  scenarios: z.array(z.strictObject({ id: z.string(), title: z.string(), domains: z.array(z.number()) })),
  domains: z.array(
    z.strictObject({
      id: z.number(),
      title: z.string(),
      weight: z.number().describe('Per cent of the exam.'),
      summary: z.string(),
      tasks: z.array(taskSchema).default([]),
    }),
  ),
});

export type Exam = z.infer<typeof examSchema>;
export type Task = z.infer<typeof taskSchema>;

const PATH = 'content/exam.yaml';

export const loadExam = cached((): Exam => parseContent(PATH, readFileSync(PATH, 'utf8'), examSchema));

export const loadTasks = (): Task[] => loadExam().domains.flatMap(({ tasks }) => tasks);

export const taughtDomains = (): Exam['domains'] =>
  loadExam().domains.filter(({ tasks }) => tasks.length > 0);

export const loadPointIds = (): string[] => loadTasks().flatMap(({ points }) => Object.keys(points));
