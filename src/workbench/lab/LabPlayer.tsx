import type { ReactElement, ReactNode } from 'react';
import type { Grade } from '../../../sandbox/labs/grade.ts';
import { Checking } from './Checking.tsx';
import { Diagnosis } from './Diagnosis.tsx';
import { Explaining } from './Explaining.tsx';
import { Help } from './Help.tsx';
import type { LabHelp, LabProps } from './lab-props.ts';
import { Markdown } from './Markdown.tsx';
import { Repairing } from './Repairing.tsx';
import { Stage } from './Stage.tsx';
import './lab.css';

export interface LabPlayerProps extends LabProps {
  /** Called once for each attempt that counts: never for unreadable input or a provisional grade. */
  onGraded?: (grade: Grade) => unknown;
  /** Each defaults to true. */
  shows?: Partial<LabHelp>;
  /** Follows the debrief, as in a link to the next lab. */
  children?: ReactNode;
}

/** A lab from brief to debrief. It keeps nothing: give it a `key` of the lab's id, and store `work` yourself. */
export function LabPlayer({ onGraded, shows, children, ...props }: LabPlayerProps): ReactElement {
  const { lab, work } = props;
  const { hints = true, solution = true, feedback = true } = shows ?? {};
  // The question and the debrief give the repair away.
  const isOver = work.hasPassed || work.solutionSeen;
  const mayExplain = feedback ? isOver : work.lastAttempt !== undefined;

  return (
    <div className="stack loose lab">
      <div className="lab-pair">
        <Stage title="The incident">
          <Markdown text={lab.brief} className="prose" />
        </Stage>
        {lab.diagnosis && <Diagnosis {...props} questions={lab.diagnosis} feedback={feedback} />}
      </div>
      <Repairing {...props} />
      <div className="lab-pair" data-pagefind-ignore>
        <Checking {...props} feedback={feedback} onGraded={onGraded} />
        <Help {...props} hints={hints ? lab.hints : []} solution={solution ? lab.solution : undefined} />
      </div>
      <div className="lab-pair" data-pagefind-ignore>
        {lab.explanation && (
          <Stage title="Explain it">
            {mayExplain ? (
              <Explaining {...props} task={lab.explanation} feedback={feedback} />
            ) : (
              <p className="muted">This opens once your repair {feedback ? 'passes' : 'is handed in'}.</p>
            )}
          </Stage>
        )}
        {feedback && lab.debrief && (
          <Stage title="Debrief">
            {isOver ? (
              <>
                <Markdown text={lab.debrief} className="prose" />
                {children}
              </>
            ) : (
              <p className="muted">What to take from this lab. It opens once your repair passes.</p>
            )}
          </Stage>
        )}
      </div>
    </div>
  );
}
