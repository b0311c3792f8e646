import type { Lesson } from '../content/lessons.ts';
import type { Question } from '../content/questions.ts';

const QUESTIONS_PER_LESSON = 3;

/** Questions for the end of a lesson: from different families and, as far as possible, different sections. */
export function checkQuestions({ slug, beyond, points }: Lesson, bank: Question[]): Question[] {
  // A lesson that teaches no exam point has only questions about today's product to draw on.
  const examOnly = !beyond && points.length > 0;
  let candidates = bank
    .filter(({ lesson, reserve }) => lesson.startsWith(`${slug}#`) && !reserve)
    .filter(({ frame }) => frame === 'exam' || !examOnly)
    .toSorted((a, b) => Number(a.recall) - Number(b.recall) || a.difficulty - b.difficulty);

  const picked: Question[] = [];
  while (picked.length < QUESTIONS_PER_LESSON) {
    const next =
      candidates.find(({ lesson }) => picked.every((other) => other.lesson !== lesson)) ?? candidates[0];
    if (!next) break;
    picked.push(next);
    candidates = candidates.filter(({ id, family }) => (family ?? id) !== (next.family ?? next.id));
  }
  return picked;
}
