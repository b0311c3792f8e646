import { groupBy } from '../../../sandbox/group-by.ts';
import { type LabPart, labPartsOf, type Part } from '../assignment/materials.ts';
import { sum } from '../numbers.ts';
import { markOf } from './mark.ts';
import type { Counted } from './resubmissions.ts';

export interface IdenticalWork {
  part: LabPart;
  what: 'repair' | 'explanation';
  text: string;
  learners: Counted[];
}

/** Shorter runs of words, such as a setting or a search, are the same by chance. */
const WORDS_IN_A_SENTENCE = 4;
const WORDS_WORTH_COMPARING = 10;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
const plain = (text: string): string => wordsOf(text).join(' ');
const isProse = (text: string): boolean =>
  text.split(/\s+/).filter((word) => /^\p{L}+[,.]?$/u.test(word)).length >= WORDS_IN_A_SENTENCE;

function sentencesIn(value: unknown): string[] {
  if (typeof value === 'string') return value.split(/(?<=[.!?])\s+|\n/).filter(isProse);
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(sentencesIn) : [];
}

function identicalIn(part: LabPart, learners: Counted[]): IdenticalWork[] {
  const given = new Set(sentencesIn(part.lab).map(plain));
  const sources = {
    repair: (learner: Counted): unknown => markOf(learner, part).edits,
    explanation: (learner: Counted): unknown => learner.submission.entries[part.key]?.lab?.explanation,
  };
  return (['repair', 'explanation'] as const).flatMap((what) => {
    const written = learners
      .map((learner) => ({
        learner,
        own: sentencesIn(sources[what](learner)).filter((sentence) => !given.has(plain(sentence))),
      }))
      .filter(({ own }) => sum(own.map((sentence) => wordsOf(sentence).length)) >= WORDS_WORTH_COMPARING);
    return [...groupBy(written, ({ own }) => own.map(plain).sort().join('\n')).values()]
      .filter((group) => group.length > 1)
      .map((group) => ({
        part,
        what,
        text: group[0]?.own.join(' ') ?? '',
        learners: group.map(({ learner }) => learner),
      }));
  });
}

/** Learners whose own sentences are the same but for case, spacing and order. The lab's text is not theirs. */
export const identicalWork = (parts: Part[], learners: Counted[]): IdenticalWork[] =>
  labPartsOf(parts).flatMap((part) => identicalIn(part, learners));
