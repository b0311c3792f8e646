import { isCorrect, keyOf } from '../../study/question/mark.ts';
import type { Part, QuestionPart } from '../assignment/materials.ts';
import { answerStamp } from '../assignment/stamps.ts';
import { sum, toHundredths } from '../numbers.ts';

export interface Score {
  points: number;
  possible: number;
  percent: number;
  passed: boolean;
}

/** If the question changed after it was assigned, the key of either version is right. */
export const isRight = ({ id, question, assignedKey }: QuestionPart, chosen: string[]): boolean =>
  isCorrect(keyOf(question.options), chosen) || answerStamp(id, chosen) === assignedKey;

export const possibleOf = (parts: { points: number }[]): number =>
  toHundredths(sum(parts.map(({ points }) => points)));

/** Each part is rounded first, so that a gradebook's columns add up to its total. */
export const pointsFor = (part: Part, credit: number): number => toHundredths(part.points * credit);

/** The pass mark is compared with the percentage as it is shown. */
export function scoreOfPoints(points: number, possible: number, passMark: number): Score {
  const percent = possible > 0 ? toHundredths((100 * points) / possible) : 100;
  return { points: toHundredths(points), possible, percent, passed: percent >= passMark };
}

/** `creditOf` gives the share of a part's points that was earned. */
export const scoreOf = (parts: Part[], creditOf: (part: Part) => number, passMark: number): Score =>
  scoreOfPoints(sum(parts.map((part) => pointsFor(part, creditOf(part)))), possibleOf(parts), passMark);
