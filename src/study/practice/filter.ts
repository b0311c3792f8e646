import type { Catalogue, QuestionSummary } from '../catalogue.ts';
import { type History, isOpen } from '../history.ts';

export interface Filter {
  task?: string;
  difficulty?: number;
  frame?: string;
  status?: 'unseen' | 'missed' | 'bookmarked';
}

export const RUN_LENGTH = 10;

export function matching(
  { task, difficulty, frame, status }: Filter,
  catalogue: Catalogue,
  history: History,
): QuestionSummary[] {
  const hasStatus = {
    unseen: (id: string) => !history.latest.has(id),
    missed: (id: string) => history.latest.get(id)?.correct === false,
    bookmarked: (id: string) => history.bookmarks.has(id),
  };
  return catalogue.questions.filter(
    (question) =>
      isOpen(question, history) &&
      (!task || question.task === task) &&
      (!difficulty || question.difficulty === difficulty) &&
      (!frame || question.frame === frame) &&
      (!status || hasStatus[status](question.id)),
  );
}
