import { type ReactElement, useState } from 'react';
import { Loading } from '../components/Loading.tsx';
import { useData } from '../components/use-data.ts';
import type { Catalogue } from './catalogue.ts';
import type { Answer } from './history.ts';
import { QuestionForm } from './question/QuestionForm.tsx';
import { QuestionLinks } from './question/QuestionLinks.tsx';
import type { ShownQuestion } from './question/types.ts';
import type { Run } from './run.ts';

function ReviewedAnswer({
  answer,
  seed,
  title,
  note,
}: {
  answer: Answer;
  seed: string;
  title: string;
  note?: string;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { data: question, hasFailed } = useData<ShownQuestion>(
    isOpen ? `questions/${answer.question}` : undefined,
  );
  const verdict = answer.correct ? '✓ Right' : answer.chosen.length === 0 ? '– Blank' : '✗ Wrong';
  return (
    <details className="reviewed-answer" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className={`badge ${answer.correct ? 'good' : 'bad'}`}>{verdict}</span> {title}
        {note && <span className="muted small"> · {note}</span>}
      </summary>
      {isOpen && !question && <Loading hasFailed={hasFailed} />}
      {question && (
        <div className="stack">
          <QuestionForm question={question} seed={seed} answered={answer.chosen} compact />
          <QuestionLinks id={question.id} />
        </div>
      )}
    </details>
  );
}

interface Props {
  run: Run;
  catalogue: Catalogue;
  noteFor?(position: number): string;
}

export function AnswerReview({ run, catalogue, noteFor }: Props): ReactElement {
  return (
    <section className="stack tight">
      <h3>Your answers</h3>
      <div>
        {run.questions.map(({ id, task, points: [point = ''] }, position) => {
          const answer = run.answers.get(id);
          const topic = catalogue.tasks.find(({ id }) => id === task)?.points[point];
          return (
            answer && (
              <ReviewedAnswer
                key={id}
                answer={answer}
                seed={run.id}
                title={`${position + 1}. ${topic}`}
                note={noteFor?.(position)}
              />
            )
          );
        })}
      </div>
    </section>
  );
}
