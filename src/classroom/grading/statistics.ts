import { groupBy } from '../../../sandbox/group-by.ts';
import type { ShownOption } from '../../study/question/types.ts';
import {
  type LabPart,
  labPartsOf,
  type Part,
  type QuestionPart,
  questionPartsOf,
} from '../assignment/materials.ts';
import { mean, sum, toHundredths } from '../numbers.ts';
import { possibleOf } from '../work/score.ts';
import { markOf } from './mark.ts';
import type { Learner, Results } from './results.ts';

const BANDS = 10;

export interface Summary {
  mean: number;
  median: number;
  passed: number;
  /** How many learners scored from 0%, from 10% and so on. The last band includes 100%. */
  bands: number[];
}

export function summaryOf(learners: Learner[]): Summary {
  const percents = learners.map(({ score }) => score.percent).sort((a, b) => a - b);
  const middle = percents.slice(Math.ceil(percents.length / 2) - 1, Math.floor(percents.length / 2) + 1);
  const byBand = groupBy(percents, (percent) => Math.min(BANDS - 1, Math.floor(percent / BANDS)));
  return {
    mean: toHundredths(mean(percents)),
    median: toHundredths(mean(middle)),
    passed: learners.filter(({ score }) => score.passed).length,
    bands: Array.from({ length: BANDS }, (_, band) => byBand.get(band)?.length ?? 0),
  };
}

export interface TaskColumn {
  /** A task statement's id, or "Other" for labs that name none. */
  task: string;
  parts: Part[];
}

export const taskColumns = (parts: Part[]): TaskColumn[] =>
  [
    ...groupBy(
      parts.filter(({ points }) => points > 0),
      ({ task }) => task ?? 'Other',
    ),
  ]
    .map(([task, own]) => ({ task, parts: own }))
    .sort((a, b) => a.task.localeCompare(b.task, 'en', { numeric: true }));

export const shareOf = (learner: Learner, { parts }: TaskColumn): number =>
  sum(parts.map((part) => part.points * markOf(learner, part).credit)) / possibleOf(parts);

export interface FailedCheck {
  part: LabPart;
  title: string;
  principle: string;
  failed: number;
  /** How many learners' repairs were graded. */
  graded: number;
}

/** Most failed first. Checks that everyone met are left out. */
export const failedChecks = ({ materials, learners }: Results): FailedCheck[] =>
  labPartsOf(materials.parts)
    .flatMap((part) => {
      const grades = learners.flatMap((learner) => markOf(learner, part).grade ?? []);
      return part.lab.checks.map(({ title, principle }, index) => ({
        part,
        title,
        principle,
        failed: grades.filter(({ checks }) => !checks[index]?.passed).length,
        graded: grades.length,
      }));
    })
    .filter(({ failed }) => failed > 0)
    .sort((a, b) => b.failed - a.failed);

export interface QuestionFigures {
  part: QuestionPart;
  answered: number;
  /** The share of those who answered who were right. Absent when nobody answered. */
  shareRight?: number;
  /** Most chosen first. */
  options: (ShownOption & { chosenBy: number })[];
}

/** Hardest first. */
export const questionFigures = ({ materials, learners }: Results): QuestionFigures[] =>
  questionPartsOf(materials.parts)
    .map((part) => {
      const answering = learners.filter((learner) => markOf(learner, part).isAttempted);
      const choices = answering.map(({ submission }) => submission.entries[part.key]?.chosen ?? []);
      return {
        part,
        answered: answering.length,
        shareRight:
          answering.length > 0 ? mean(answering.map((learner) => markOf(learner, part).credit)) : undefined,
        options: part.question.options
          .map((option) => ({
            ...option,
            chosenBy: choices.filter((chosen) => chosen.includes(option.id)).length,
          }))
          .sort((a, b) => b.chosenBy - a.chosenBy),
      };
    })
    .sort((a, b) => (a.shareRight ?? 2) - (b.shareRight ?? 2));
