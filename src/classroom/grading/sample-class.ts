import { noWork } from '../../../sandbox/labs/lab-work.ts';
import { pick, type Random, seededRandom, shuffled } from '../../../sandbox/random.ts';
import { keyOf } from '../../study/question/mark.ts';
import type { Materials, Part } from '../assignment/materials.ts';
import { type Submission, submissionOf } from '../work/submission.ts';
import { type Entry, newWork, withEntry } from '../work/work.ts';
import type { Source } from './collect.ts';

function sampleEntry(part: Part, isAble: () => boolean, random: Random): Partial<Entry> {
  if (part.kind === 'lesson') return { isRead: isAble() };
  if (part.kind === 'lab') {
    const steps = Object.entries(part.lab.solution ?? {}).filter(isAble);
    return { lab: { ...noWork, edits: Object.fromEntries(steps), attempts: pick([1, 2, 3], random) } };
  }
  const key = keyOf(part.question.options);
  const guess = shuffled(part.question.options, random).map(({ id }) => id);
  return { chosen: isAble() ? key : guess.slice(0, key.length) };
}

/** Made-up work, for trying the grading screen. Each learner has a knack, and otherwise guesses. */
export const sampleClass = (materials: Materials, size: number): Submission[] =>
  Array.from({ length: size }, (_, index) => {
    const number = String(index + 1).padStart(3, '0');
    const random = seededRandom(`sample ${number}`);
    const knack = 0.35 + 0.65 * random();
    const work = materials.parts.reduce(
      (done, part) =>
        withEntry(
          done,
          part,
          sampleEntry(part, () => random() < knack, random),
        ),
      { ...newWork(number), learner: { name: `Sample learner ${index + 1}`, id: number } },
    );
    return submissionOf(materials, work, new Date(materials.assignment.editedAt));
  });

export function sourceOf(submission: Submission): Source {
  const bytes = new TextEncoder().encode(JSON.stringify(submission));
  return { name: `${submission.learner.id}.json`, size: bytes.length, read: async () => bytes };
}
