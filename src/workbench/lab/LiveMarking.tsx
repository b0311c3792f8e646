import { type ReactElement, useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import type { ExplanationTask, Marking } from '../../../sandbox/labs/mark-explanation.ts';
import { runJob } from '../engine/client.ts';
import { LiveKeyForm } from '../live/LiveKeyForm.tsx';
import { useLiveAccess } from '../live/use-live.ts';
import { Mark } from '../simulators/parts/Mark.tsx';
import { Markdown } from './Markdown.tsx';

export function LiveMarking({ task, answer }: { task: ExplanationTask; answer: string }): ReactElement {
  const live = useLiveAccess();
  const [isWaiting, setWaiting] = useState(false);
  const [result, setResult] = useState<Marking & { answer: string }>();

  async function mark(): Promise<void> {
    if (!live || isWaiting) return;
    setWaiting(true);
    const marking = await runJob('markExplanation', { task, answer, live }).catch((error) => ({
      problem: messageOf(error),
    }));
    setResult({ ...marking, answer });
    setWaiting(false);
  }

  return (
    <details className="lab-live">
      <summary>Have Claude mark it, with your API key</summary>
      <div className="stack tight">
        <p className="muted small">
          Sends the question, the rubric and your answer to the cheapest model that your key can use, as one
          request.
        </p>
        <LiveKeyForm />
        {live && (
          <p>
            <button type="button" className="button small" disabled={!answer.trim()} onClick={mark}>
              {isWaiting ? 'Waiting for Claude…' : 'Send it for marking'}
            </button>
          </p>
        )}
        <div className="stack tight" role="status">
          {result && 'problem' in result && <p className="notice warn">{result.problem}</p>}
          {result && 'marks' in result && (
            <>
              <p>
                <b>
                  {result.model} found {result.marks.filter(({ met }) => met).length} of {result.marks.length}{' '}
                  points.
                </b>{' '}
                {result.answer !== answer && 'You have changed your answer since.'}
              </p>
              <ul className="plain stack lab-marks">
                {result.marks.map(({ met, quote, comment }, index) => (
                  <li key={index}>
                    <Mark met={met} />
                    <div className="stack tight">
                      <Markdown inline text={task.rubric[index] ?? ''} />
                      {quote && <blockquote>{quote}</blockquote>}
                      <p className="muted small">{comment}</p>
                    </div>
                  </li>
                ))}
              </ul>
            </>
          )}
        </div>
      </div>
    </details>
  );
}
