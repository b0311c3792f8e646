import type { Lesson } from '../content/lessons.ts';
import type { Question } from '../content/questions.ts';
import { keyOf } from '../study/question/mark.ts';

const FEWEST = 2;
const MOST = 3;

/** Questions of judgement and of middling difficulty suit someone who has just read the lesson. */
const unsuitability = ({ recall, difficulty }: Question): number => (recall ? 2 : Math.abs(difficulty - 2));

/** Multiple-response questions come last, being all or nothing. */
const demand = ({ options, difficulty }: Question): number => keyOf(options).length * 10 + difficulty;

/** Takes one question from a family, and reaches every section before it returns to one. */
function variedFew(questions: Question[]): Question[] {
  let candidates = questions.toSorted((a, b) => unsuitability(a) - unsuitability(b));
  const picked: Question[] = [];
  while (picked.length < MOST) {
    const next =
      candidates.find(({ lesson }) => picked.every((other) => other.lesson !== lesson)) ?? candidates[0];
    if (!next) break;
    picked.push(next);
    candidates = candidates.filter(({ id, family }) => (family ?? id) !== (next.family ?? next.id));
  }
  return picked.toSorted((a, b) => demand(a) - demand(b));
}

/** The questions that end a lesson. On the exam path they keep to the exam's frame, if it has enough. */
export function checkQuestions({ slug, beyond }: Lesson, bank: Question[]): Question[] {
  const own = bank.filter(({ lesson, reserve }) => lesson.startsWith(`${slug}#`) && !reserve);
  const forExam = variedFew(own.filter(({ frame }) => frame === 'exam'));
  return !beyond && forExam.length >= FEWEST ? forExam : variedFew(own);
}
