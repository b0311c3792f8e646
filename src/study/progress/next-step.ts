import { counted } from '../../../sandbox/counted.ts';
import { href } from '../../site.ts';
import { EXAM_PLACE } from '../exam/plan-exam.ts';
import { isAbandoned } from '../exam/sheet.ts';
import { DAY, daysUntil } from '../review/exam-date.ts';
import { latestRunAt } from '../run.ts';
import type { Study } from '../use-study.ts';
import { masteryOf, weakestOf } from './mastery.ts';
import { DIAGNOSTIC_PLACE, personalPath } from './path.ts';

const DAYS_BETWEEN_EXAMS = 3;
const LAST_DAYS = 3;

export interface Step {
  title: string;
  reason: string;
  href: string;
}

export function nextStep(study: Study, dueCount: number, now: number): Step {
  const { events, catalogue, history } = study;
  const step = (title: string, reason: string, path: string): Step => ({ title, reason, href: href(path) });
  const exam = latestRunAt(EXAM_PLACE, events, catalogue);
  const diagnostic = latestRunAt(DIAGNOSTIC_PLACE, events, catalogue);
  const onPath = personalPath(study).find(({ isDone }) => !isDone);
  const daysLeft = daysUntil(history.examDate, now);
  const isExamClose = daysLeft > 0 && daysLeft <= LAST_DAYS;
  const isMockDue = !exam || isAbandoned(exam) || now - exam.start.at > DAYS_BETWEEN_EXAMS * DAY;

  if (exam && !exam.finishedAt)
    return step('Go back to your mock exam', 'You have not submitted it.', 'exam/');
  if (daysLeft === 0) {
    return step(
      'Read the cheat sheet',
      'Nothing new will stick now, so leave it at that.',
      'reference/cheat-sheet/',
    );
  }
  if (diagnostic && !diagnostic.finishedAt) {
    return step('Finish the diagnostic', 'It sets the order of your path.', 'practice/diagnostic/');
  }
  if (history.latest.size === 0 && history.lessonsRead.size === 0) {
    return step(
      'Take the diagnostic',
      'Fifteen questions find where you should start.',
      'practice/diagnostic/',
    );
  }
  // A miss from a moment ago should not pull the learner off the path.
  const hasAnsweredToday = [...history.latest.values()].some(({ at }) => now - at < DAY / 2);
  if (dueCount > 0 && (!hasAnsweredToday || !onPath)) {
    return step(
      `${counted(dueCount, 'question')} to review`,
      'Confident mistakes come first, then other misses.',
      'review/',
    );
  }
  if (isMockDue && (isExamClose || !onPath)) {
    return step('Sit a mock exam', 'It draws first on questions that you have not met.', 'exam/');
  }
  if (onPath) {
    return {
      title: `${onPath.kind}: ${onPath.title}`,
      reason: `Next on your path, about ${onPath.minutes} minutes.`,
      href: onPath.href,
    };
  }
  const weakest = weakestOf(masteryOf(study));
  return weakest
    ? step(
        `Practise task ${weakest.task}`,
        `Your weakest point is “${weakest.label}”.`,
        `practice/${weakest.task}/`,
      )
    : step('Practise', 'Nothing is due, and no miss is outstanding.', 'practice/');
}

/** How the rest of the path fits into the days before the exam. */
export function paceAdvice(study: Study, now: number): string | undefined {
  const days = daysUntil(study.history.examDate, now);
  if (!Number.isFinite(days)) return undefined;
  if (days <= 0) return days === 0 ? 'Your exam is today.' : 'Your exam date has passed.';
  const minutes = personalPath(study).reduce((sum, { minutes, isDone }) => sum + (isDone ? 0 : minutes), 0);
  const left = `${counted(days, 'day')} to your exam.`;
  if (minutes === 0) return `${left} The path is done: keep up the reviews, and sit a mock exam.`;
  const keepsLastDays = days > LAST_DAYS * 2;
  const daily = Math.ceil(minutes / (keepsLastDays ? days - LAST_DAYS : days));
  return `${left} ${counted(daily, 'minute')} a day finishes the path${keepsLastDays ? ' with three days left for review' : ''}.`;
}
