import type { QuestionFile } from '../question-schema.ts';
import { type Item, isSingleAnswer, itemsOf, type Problem, problemIf } from './item.ts';
import { strategyScores } from './strategies.ts';

/** In a smaller bank, luck alone would put a share outside its band. */
const MIN_SINGLE_ANSWER_ITEMS = 50;

interface Band {
  field: string;
  subject: string;
  share: number;
  low?: { limit: number; repair: string };
  high?: { limit: number; repair: string };
}

const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

function bandProblems({ field, subject, share, low, high }: Band): Problem[] {
  const breach = (side: string, { limit, repair }: { limit: number; repair: string }): string =>
    `${subject} ${percent(share)}, ${side} ${percent(limit)}. ${repair}`;
  return [
    ...(low ? problemIf(share < low.limit, field, breach('below', low)) : []),
    ...(high ? problemIf(share > high.limit, field, breach('above', high)) : []),
  ];
}

function strategyBands(items: Item[]): Band[] {
  return Object.entries(strategyScores(items)).map(([choice, share]) => ({
    field: 'options',
    subject: `Always choosing ${choice} scores`,
    share,
    low: { limit: 0.18, repair: 'Make that option the key more often.' },
    high: { limit: 0.32, repair: 'Make that option a distractor more often.' },
  }));
}

function mixBands(files: QuestionFile[], items: Item[]): Band[] {
  const inFamilies = files.filter(({ questions }) => questions.length > 1).flatMap(itemsOf);
  const shareOf = (test: (item: Item) => boolean): number => items.filter(test).length / items.length;
  return [
    {
      field: 'questions',
      subject: 'Questions in families make up',
      share: inFamilies.length / items.length,
      low: { limit: 0.6, repair: 'Give some single questions a sibling.' },
    },
    {
      field: 'recall',
      subject: 'Recall questions make up',
      share: shareOf(({ recall }) => recall),
      high: { limit: 0.15, repair: 'Rewrite some to show evidence and ask for a decision.' },
    },
    {
      field: 'key',
      subject: 'Multiple-response questions make up',
      share: shareOf((item) => !isSingleAnswer(item)),
      low: { limit: 0.05, repair: 'Write more of them.' },
      high: { limit: 0.15, repair: 'Write more single-answer questions.' },
    },
    ...[1, 2, 3].map((level) => ({
      field: 'difficulty',
      subject: `Questions of difficulty ${level} make up`,
      share: shareOf(({ difficulty }) => difficulty === level),
      low: { limit: 0.1, repair: 'Write more at that level.' },
    })),
  ];
}

/** Faults of the bank as a whole: a blind strategy that pays, or a lopsided mix of questions. */
export function balanceProblems(files: QuestionFile[]): Problem[] {
  const items = files.flatMap(itemsOf);
  if (items.filter(isSingleAnswer).length < MIN_SINGLE_ANSWER_ITEMS) return [];
  return [...strategyBands(items), ...mixBands(files, items)].flatMap(bandProblems);
}
