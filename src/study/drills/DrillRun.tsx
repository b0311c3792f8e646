import { type ReactElement, useEffect, useState } from 'react';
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
  const answers = eventsOf(events ?? [], 'drill-answer').filter((answer) => answer.drill === drill);
  const answer = answers.find(({ seed }) => seed === question.id);
  const number = Number(question.id);
  const lastAnswered = Number(answers.at(-1)?.seed ?? 0);
  const show = async (number: number): Promise<void> =>
    setQuestion(await (await import('./drills.ts')).drillQuestion(drill, number));

  useEffect(() => {
    if (lastAnswered > number) void show(lastAnswered);
  });

  return (
    <div className={events && lastAnswered <= number ? 'stack results' : 'stack results opening'}>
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
          onClick={() => show(number + 1)}
        >
          Another situation
        </button>
      </p>
      <Shortcuts letters={{ Enter: 'check', N: 'next' }} />
    </div>
  );
}
