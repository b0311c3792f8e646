import {
  type ExplanationTask,
  type Marking,
  markExplanation as mark,
} from '../../../sandbox/labs/mark-explanation.ts';
import { createClient } from '../../../sandbox/run/client.ts';
import type { LiveAccess } from '../engine/jobs/runs.ts';

export const markExplanation = (input: {
  task: ExplanationTask;
  answer: string;
  live: LiveAccess;
}): Promise<Marking> => mark(input.task, input.answer, createClient({ mode: 'live', ...input.live }));
