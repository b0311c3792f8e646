import { z } from '../../sandbox/zod.ts';
import { cached, readContent } from './read-content.ts';

const outcome = { answer: z.string(), detail: z.string(), lesson: z.string().describe('As slug#section.') };

const chartSchema = z.strictObject({
  steps: z.array(
    z.strictObject({ ask: z.string().describe('A question whose "yes" ends the walk.'), ...outcome }),
  ),
  otherwise: z.strictObject(outcome),
});

const blockSchema = z.strictObject({
  heading: z.string().optional(),
  text: z.string().optional().describe('Markdown. Links are relative to the page.'),
  chart: chartSchema.optional(),
  terms: z
    .record(z.string(), z.strictObject({ means: z.string(), lesson: z.string().optional() }))
    .optional(),
  cards: z
    .record(z.string(), z.string())
    .optional()
    .describe('Markdown by title, set in columns for printing.'),
  listing: z.enum(['domains', 'scenarios', 'differences', 'myths', 'responses', 'statements']).optional(),
});

const pageSchema = z.strictObject({
  title: z.string(),
  summary: z.string(),
  group: z.enum(['Before the exam', 'Decision charts', 'Look it up']),
  order: z.number(),
  blocks: z.array(blockSchema),
  facts: z
    .array(z.string())
    .default([])
    .describe('The facts that the page rests on; their sources are listed.'),
});

export const referenceGroups = pageSchema.shape.group.options;

export type Chart = z.infer<typeof chartSchema>;
export type Block = z.infer<typeof blockSchema>;
export type ReferencePage = z.infer<typeof pageSchema> & { id: string };

export const loadReference = cached((): ReferencePage[] =>
  readContent('reference/*.yaml', pageSchema)
    .map(({ id, data }) => ({ id, ...data }))
    .sort((a, b) => a.order - b.order),
);
