import type { ComponentProps } from 'react';
import type { Run } from '../run.ts';
import type { RunStep } from './RunStep.tsx';

export const isUnderWay = (run: Run | undefined): boolean =>
  run !== undefined && run.finishedAt === undefined && run.questions.length > 0;

export const stepOf = ({ id, questions, position, answers }: Run): ComponentProps<typeof RunStep> => ({
  run: id,
  questions: questions.map((question) => question.id),
  position: Math.min(position, questions.length - 1),
  answers,
});
