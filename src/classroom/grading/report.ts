import { revisionOf, titleOf } from '../assignment/assignment.ts';
import { pointsFor } from '../work/score.ts';
import { markOf } from './mark.ts';
import type { Learner, Results } from './results.ts';
import { failedChecks, questionFigures, summaryOf } from './statistics.ts';

const learnerReport = (learner: Learner, { parts }: Results): object => ({
  id: learner.id,
  name: learner.name,
  rosterId: learner.person?.id,
  file: learner.file,
  handedInAt: learner.submission.handedInAt,
  ...learner.score,
  pointsBeforeOverride: learner.override?.points === undefined ? undefined : learner.earned.points,
  comment: learner.override?.comment,
  flags: learner.flags,
  parts: parts.map((part) => {
    const { credit, isAttempted, grade, problem } = markOf(learner, part);
    return {
      kind: part.kind,
      id: part.id,
      points: pointsFor(part, credit),
      attempted: isAttempted,
      chosen: learner.submission.entries[part.key]?.chosen,
      failedChecks: grade?.checks.filter(({ passed }) => !passed).map(({ id }) => id),
      problem,
    };
  }),
});

/** The results as plain JSON, for scripts. */
export function reportOf(results: Results): object {
  const { assignment, engine } = results.materials;
  return {
    assignment: {
      id: assignment.id,
      title: titleOf(assignment),
      revision: revisionOf(assignment),
      passMark: assignment.passMark,
      possible: results.possible,
    },
    engine,
    notes: results.notes,
    summary: summaryOf(results.learners),
    learners: results.learners.map((learner) => learnerReport(learner, results)),
    missing: results.missing.map(({ id, name }) => ({ id, name })),
    setAside: results.setAside,
    failedChecks: failedChecks(results).map(({ part, title, failed, graded }) => ({
      lab: part.id,
      title,
      failed,
      graded,
    })),
    questions: questionFigures(results).map(({ part, answered, shareRight, options }) => ({
      id: part.id,
      answered,
      shareRight,
      options: options.map(({ id, correct, chosenBy }) => ({ id, correct, chosenBy })),
    })),
    identical: results.identical.map(({ part, what, text, learners }) => ({
      lab: part.id,
      what,
      text,
      learners: learners.map(({ submission }) => submission.learner.id),
    })),
  };
}
