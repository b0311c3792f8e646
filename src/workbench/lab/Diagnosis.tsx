import { type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { diagnosisMark } from '../../../sandbox/labs/lab-work.ts';
import { Tabs } from '../parts/Tabs.tsx';
import { DiagnosisQuestion } from './DiagnosisQuestion.tsx';
import type { LabProps } from './lab-props.ts';
import { Stage } from './Stage.tsx';

interface Props extends LabProps {
  questions: NonNullable<Lab['diagnosis']>;
  feedback: boolean;
}

const wording = {
  cause: 'Try the simulator below. What is causing the failure?',
  culprit: 'Which sentence, field or line is responsible?',
};

export function Diagnosis({ lab, work, onChange, questions, feedback }: Props): ReactElement {
  const [part, setPart] = useState<keyof typeof wording>('cause');
  const box = useRef<HTMLDivElement>(null);
  const { cause, culprit } = work.diagnosis;
  const isDone = cause !== undefined && culprit !== undefined;
  const other = part === 'cause' ? 'culprit' : 'cause';
  const mark = diagnosisMark(lab, work);

  function moveOn(): void {
    flushSync(() => setPart(other));
    box.current?.querySelector('input')?.focus();
  }

  return (
    <Stage
      title="Diagnose"
      aside={
        isDone && (
          <span className={feedback && mark === 2 ? 'badge good' : 'badge'}>
            {feedback ? `Diagnosis: ${mark} of 2` : 'Answered'}
          </span>
        )
      }
    >
      <div ref={box} className="stack tight" data-pagefind-ignore>
        <Tabs
          label="Diagnosis"
          tabs={{ cause: 'The cause', culprit: 'The culprit' }}
          current={part}
          onChange={setPart}
        >
          <DiagnosisQuestion
            key={part}
            seed={`${lab.id} ${part}`}
            question={wording[part]}
            choices={part === 'cause' ? questions.causes : questions.culprits}
            answer={work.diagnosis[part]}
            feedback={feedback}
            onAnswer={(id) => onChange({ ...work, diagnosis: { ...work.diagnosis, [part]: id } })}
          >
            {!isDone && (
              <button type="button" className="button small" onClick={moveOn}>
                Now find the {other}
              </button>
            )}
          </DiagnosisQuestion>
        </Tabs>
      </div>
    </Stage>
  );
}
