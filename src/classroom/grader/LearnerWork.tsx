import type { ReactElement } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { withEdits } from '../../../sandbox/labs/edits.ts';
import { diagnosisMark } from '../../../sandbox/labs/lab-work.ts';
import { Html } from '../../components/Html.tsx';
import { DiffView } from '../../workbench/diff/DiffView.tsx';
import { editableText } from '../../workbench/lab/editable-text.ts';
import { CheckResults } from '../../workbench/lab/GradeView.tsx';
import { Mark } from '../../workbench/simulators/parts/Mark.tsx';
import { type LabPart, labPartsOf, type Part, questionPartsOf } from '../assignment/materials.ts';
import { markOf } from '../grading/mark.ts';
import type { Learner } from '../grading/results.ts';
import { LAB_RULE } from '../work/lab-credit.ts';
import { pointsFor } from '../work/score.ts';
import '../../workbench/lab/lab.css';

function LabWork({ learner, part }: { learner: Learner; part: LabPart }): ReactElement {
  const { lab } = part;
  const { credit, isAttempted, edits, grade, problem } = markOf(learner, part);
  const work = learner.submission.entries[part.key]?.lab;
  return (
    <section className="stack tight grader-work" aria-label={part.label}>
      <h3>
        {part.label}: {part.title}
      </h3>
      <p className="small">
        <b>{isAttempted ? `${pointsFor(part, credit)} of ${part.points} points.` : 'Not attempted.'}</b>{' '}
        {work &&
          `By their own count, ${counted(work.attempts, 'attempt')} and ${counted(work.hintsSeen, 'hint')}.`}{' '}
        {work && lab.diagnosis && `Diagnosis: ${diagnosisMark(lab, work)} of 2, not scored.`}
      </p>
      {grade?.passed === false && <p className="muted small">{LAB_RULE}</p>}
      {problem && <p className="notice bad class-lines">{problem}</p>}
      {edits && (
        <DiffView
          label={`Their changes in ${part.label}`}
          before={editableText(lab, lab.starter)}
          after={editableText(lab, withEdits(lab.starter, edits))}
        />
      )}
      {grade && <CheckResults checks={grade.checks} />}
      {work?.explanation && (
        <blockquote className="notice class-lines">
          <b>Their explanation.</b> {work.explanation}
        </blockquote>
      )}
    </section>
  );
}

export function LearnerWork({ learner, parts }: { learner: Learner; parts: Part[] }): ReactElement {
  const questions = questionPartsOf(parts);
  const lessons = parts.filter(({ kind }) => kind === 'lesson');
  return (
    <>
      {labPartsOf(parts).map((part) => (
        <LabWork key={part.key} learner={learner} part={part} />
      ))}
      {questions.length > 0 && (
        <section className="stack tight grader-work" aria-label="Answers">
          <h3>Answers</h3>
          <ul className="plain stack tight small">
            {questions.map((part) => {
              const chosen = part.question.options.filter(({ id }) =>
                learner.submission.entries[part.key]?.chosen?.includes(id),
              );
              const { credit, isAttempted } = markOf(learner, part);
              return (
                <li key={part.key} className="grader-answer">
                  <Mark met={credit === 1} />
                  <span>
                    <b>{part.label}.</b>{' '}
                    {chosen.length === 0 &&
                      (isAttempted ? 'An option that it no longer has.' : 'Not answered.')}
                    {chosen.map(({ id, text }) => (
                      <Html key={id} as="span" html={text} />
                    ))}
                  </span>
                </li>
              );
            })}
          </ul>
        </section>
      )}
      {lessons.length > 0 && (
        <p className="muted small">
          Lessons ticked as read: {lessons.filter((part) => markOf(learner, part).isAttempted).length} of{' '}
          {lessons.length}.
        </p>
      )}
    </>
  );
}
