import type { ReactElement } from 'react';
import type { CheckedCall, PromptOutcome } from './report.ts';

function CallLine({ call: { tool, input, problems } }: { call: CheckedCall }): ReactElement {
  return (
    <p className="call-line">
      <code>
        {tool}({JSON.stringify(input)})
      </code>
      <span className={problems.length > 0 ? 'toned bad' : 'muted'}>
        {problems.join(' ') || 'The arguments satisfy the schema.'}
      </span>
    </p>
  );
}

/** What came back: the calls with their arguments checked, or else the text. */
export function Reply({ outcome: { calls, text } }: { outcome: PromptOutcome }): ReactElement {
  return (
    <>
      {calls.map((call, index) => (
        <CallLine key={index} call={call} />
      ))}
      {calls.length === 0 && text && (
        <p className="muted">
          It answered: <q>{text}</q>
        </p>
      )}
    </>
  );
}
