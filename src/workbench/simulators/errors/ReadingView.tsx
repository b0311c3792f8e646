import type { ReactElement } from 'react';
import { actionLabels } from '../../../../sandbox/errors/policy.ts';
import type { OutcomeRun } from '../../../../sandbox/errors/run-outcome.ts';
import { CodeText } from '../parts/CodeText.tsx';
import { Section } from '../parts/Section.tsx';

function Row({
  question,
  answer,
  quote,
}: {
  question: string;
  answer: string;
  quote?: string;
}): ReactElement {
  return (
    <>
      <dt>{question}</dt>
      <dd>
        {answer}{' '}
        {quote && (
          <span className="muted">
            from <mark>{quote}</mark>
          </span>
        )}
      </dd>
    </>
  );
}

/** Shows the words behind each conclusion, so that a learner can see why a wording was misread. */
export function ReadingView({ run: { reading, action } }: { run: OutcomeRun }): ReactElement {
  const { failed, flagged, empty, category, retryable, losses } = reading;
  return (
    <Section title="What the agent makes of it">
      <dl className="result-reading small">
        {failed ? (
          <>
            <Row
              question="Did it fail?"
              answer={flagged ? 'Yes' : 'The words say so, but isError does not'}
            />
            <Row question="What kind?" answer={category?.value ?? 'Cannot tell'} quote={category?.quote} />
            <Row
              question="Retry as it is?"
              answer={retryable ? (retryable.value ? 'Yes' : 'No') : 'Not stated'}
              quote={retryable?.quote}
            />
          </>
        ) : (
          <>
            <Row question="Did it fail?" answer="No" />
            <Row question="Is it empty?" answer={empty ? 'Yes' : 'No'} />
          </>
        )}
        <Row question="Next move" answer={actionLabels[action]} />
      </dl>
      {losses.map((loss) => (
        <p key={loss} className="notice warn">
          <CodeText text={loss} />
        </p>
      ))}
    </Section>
  );
}
