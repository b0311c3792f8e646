import type { ComponentProps } from 'react';
import { foldsScenario } from '../folds-scenario.ts';
import type { Run } from '../run.ts';
import type { RunStep } from './RunStep.tsx';

export const isUnderWay = (run: Run | undefined): boolean =>
  run !== undefined && run.finishedAt === undefined && run.questions.length > 0;

export const stepOf = (run: Run): ComponentProps<typeof RunStep> => ({
  run: run.id,
  questions: run.questions.map(({ id }) => id),
  position: Math.min(run.position, run.questions.length - 1),
  answers: run.answers,
  compact: foldsScenario(run),
});
