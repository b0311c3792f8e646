import { type ReactElement, useEffect, useState } from 'react';
import { record } from '../../storage/log.ts';
import { eventsOf } from '../../storage/merge.ts';
import { useEvents } from '../../storage/use-events.ts';
import { QuestionForm } from '../question/QuestionForm.tsx';
import type { ShownQuestion } from '../question/types.ts';
import { Shortcuts } from '../Shortcuts.tsx';
import { StepHeading } from '../StepHeading.tsx';
import '../study.css';

export function DrillRun({ drill, first }: { drill: string; first: ShownQuestion }): ReactElement {
  const events = useEvents();
  const [question, setQuestion] = useState(first);
  const [hasMoved, setMoved] = useState(false);
  const answers = eventsOf(events ?? [], 'drill-answer').filter((answer) => answer.drill === drill);
  const answer = answers.find(({ seed }) => seed === question.id);
  const run = `drill/${drill}`;
  const wanted =
    (eventsOf(events ?? [], 'run-moved').findLast((move) => move.run === run)?.position ?? 0) + 1;
  const number = Number(question.id);

  useEffect(() => {
    if (wanted === number) return;
    void import('./drills.ts').then(({ drillQuestion }) => drillQuestion(drill, wanted)).then(setQuestion);
  }, [drill, wanted, number]);

  const isOpening = !events || (question === first && wanted > 1 && !hasMoved);

  function moveOn(): void {
    setMoved(true);
    void record({ type: 'run-moved', run, position: number });
  }
  return (
    <div className={isOpening ? 'stack results opening' : 'stack results'}>
      <div className="row spread run-head">
        <StepHeading>{`Situation ${number}`}</StepHeading>
        {answers.length > 0 && (
          <p className="muted small">
            {answers.filter(({ correct }) => correct).length} of {answers.length} right so far
          </p>
        )}
      </div>
      <QuestionForm key={number} question={question} seed={drill} drill={drill} answered={answer?.chosen} />
      <p className="run-foot">
        <button
          type="button"
          className={answer ? 'button primary' : 'button'}
          aria-keyshortcuts="N"
          disabled={!events}
          onClick={moveOn}
        >
          Another situation
        </button>
      </p>
      <Shortcuts letters={{ Enter: 'check', N: 'next' }} />
    </div>
  );
}
