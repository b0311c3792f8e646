import { percent } from '../../components/format.ts';
import { keyOf } from '../../study/question/mark.ts';
import type { Materials, Part, QuestionPart } from '../assignment/materials.ts';
import { isRight, type Score, scoreOf } from './score.ts';
import { type Entry, entryOf, hasPartChanged, type Work } from './work.ts';

export interface Status {
  isDone: boolean;
  text: string;
  tone?: 'good' | 'bad' | 'warn' | 'accent';
}

const toDo: Status = { isDone: false, text: 'To do' };

function questionStatus(part: QuestionPart, { chosen = [], isLocked }: Entry): Status {
  if (chosen.length === 0) return toDo;
  if (chosen.length !== keyOf(part.question.options).length)
    return { isDone: false, text: 'Started', tone: 'warn' };
  if (!isLocked) return { isDone: true, text: 'Answered', tone: 'accent' };
  return isRight(part, chosen)
    ? { isDone: true, text: 'Right', tone: 'good' }
    : { isDone: true, text: 'Wrong', tone: 'bad' };
}

function labStatus({ lab, result }: Entry, feedback: boolean): Status {
  if (!result)
    return Object.keys(lab?.edits ?? {}).length > 0 ? { isDone: false, text: 'Started', tone: 'warn' } : toDo;
  if (!feedback) return { isDone: true, text: 'Recorded', tone: 'accent' };
  return result.passed
    ? { isDone: true, text: 'Passed', tone: 'good' }
    : { isDone: false, text: `${percent(result.score)} so far`, tone: 'warn' };
}

export function statusOf(work: Work, part: Part, feedback: boolean): Status {
  if (hasPartChanged(work, part)) return { isDone: false, text: 'Changed: look again', tone: 'warn' };
  const entry = entryOf(work, part);
  if (part.kind === 'lesson') return entry.isRead ? { isDone: true, text: 'Read', tone: 'good' } : toDo;
  if (part.kind === 'lab') return labStatus(entry, feedback);
  return questionStatus(part, { ...entry, isLocked: feedback && entry.isLocked });
}

export const unfinishedParts = ({ assignment, parts }: Materials, work: Work): Part[] =>
  parts.filter((part) => !statusOf(work, part, assignment.shows.feedback).isDone);

/** The score by the learner's own browser. With `markedOnly`, it gives away no answer that can still change. */
export const ownScore = ({ assignment, parts }: Materials, work: Work, markedOnly: boolean): Score =>
  scoreOf(
    parts,
    (part) => {
      const { chosen = [], isLocked, result } = entryOf(work, part);
      if (part.kind !== 'question') return result?.score ?? 0;
      return Number((isLocked || !markedOnly) && isRight(part, chosen));
    },
    assignment.passMark,
  );
