import type { ReactElement } from 'react';
import { counted } from '../../../../sandbox/counted.ts';
import type { ExplorationOutcome } from '../../../../sandbox/mcp/protocol/explore.ts';
import { listOf } from '../../../../sandbox/tools/wording.ts';
import { Section } from '../parts/Section.tsx';

export function Exploration({ outcome }: { outcome: ExplorationOutcome }): ReactElement {
  const { attached, attachedText, attachedTokens, searches } = outcome;
  const calls = searches.reduce((sum, search) => sum + search.calls.length, 0);
  return (
    <Section title="What the agent does" aside={<span className="badge">Simulation</span>}>
      <p className="small" role="status">
        {attached.length === 0
          ? 'Each conversation starts with no resource attached.'
          : `Each conversation starts with ${listOf(attached)} attached, at about ${counted(attachedTokens, 'token')}.`}{' '}
        <strong>{counted(calls, 'tool call')} in all.</strong>
      </p>
      {attachedText && <pre>{attachedText}</pre>}
      {searches.map(({ question, calls, found }, index) => (
        <div key={index} className="card stack tight">
          <p className="row spread small">
            <strong>{question}</strong>
            <span className={`badge ${found ? 'accent' : 'bad'}`}>
              {found ? 'Found' : 'Gave up'} after {counted(calls.length, 'call')}
            </span>
          </p>
          <ol className="plain server-calls">
            {calls.map((call, position) => (
              <li key={call} className={found && position === calls.length - 1 ? 'found' : undefined}>
                {call}
              </li>
            ))}
          </ol>
        </div>
      ))}
    </Section>
  );
}
