import { type ReactElement, type ReactNode, useState } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import type { Trace, Turn } from '../../../sandbox/run/agent-loop.ts';
import type { TracedCall } from '../../../sandbox/run/call-fate.ts';
import { allInput } from '../../../sandbox/run/usage.ts';
import { CodeEditor } from '../editor/CodeEditor.tsx';
import { FailureNotice } from '../outcomes/FailureNotice.tsx';
import { Icon } from '../parts/Icon.tsx';
import { CallFate } from './CallFate.tsx';
import './trace.css';

interface MessageProps {
  direction: 'request' | 'response';
  number: number;
  /** The one field that most explains the message. */
  detail: string;
  raw: unknown;
  children: ReactNode;
}

const endings: Record<Trace['ending'], string> = {
  answered: 'The model answered',
  failed: 'The run failed',
  'turn-limit': 'The model was still calling tools, so the loop was stopped',
};

function Message({ direction, number, detail, raw, children }: MessageProps): ReactElement {
  const [isRaw, setRaw] = useState(false);
  const name = `${direction === 'request' ? 'Request' : 'Response'} ${number}`;
  return (
    <li className={`trace-message ${direction}`}>
      <p className="trace-arrow">
        <span>
          <strong>{name}</strong> <span className="mono">{detail}</span>
        </span>
        <button type="button" className="disclosure" aria-expanded={isRaw} onClick={() => setRaw(!isRaw)}>
          <Icon name="chevron" />
          Raw<span className="visually-hidden"> {name}</span>
        </button>
      </p>
      {isRaw && <CodeEditor label={`${name} as JSON`} value={JSON.stringify(raw, null, 2)} />}
      {children}
    </li>
  );
}

function choiceOf({ request: { tool_choice: choice } }: Turn): string {
  if (!choice) return 'no tools';
  return ['tool_choice:', choice.type, choice.name, choice.disable_parallel_tool_use && '(one call)']
    .filter(Boolean)
    .join(' ');
}

const isRepeat = (a: TracedCall, b: TracedCall): boolean =>
  JSON.stringify([a.tool, a.input, a.fate]) === JSON.stringify([b.tool, b.input, b.fate]);

function TurnMessages({ trace, turn, index }: { trace: Trace; turn: Turn; index: number }): ReactElement {
  const { request, response, failure, text, calls, found, cachesLost } = turn;
  const previous = trace.turns[index - 1];
  return (
    <>
      <Message direction="request" number={index + 1} detail={choiceOf(turn)} raw={request}>
        {!previous && trace.prompt.text && <p className="trace-text">{trace.prompt.text}</p>}
        {previous?.calls.map(({ id, tool, result }) => (
          <p key={id} className="trace-block">
            <span className={result.isError ? 'toned bad' : 'muted'}>
              tool_result of {tool}
              {result.isError && ', is_error'}
            </span>{' '}
            {result.content}
          </p>
        ))}
        {cachesLost.length > 0 && (
          <p className="muted">This request cannot reuse cached {cachesLost.join(', ')}.</p>
        )}
      </Message>
      <Message
        direction="response"
        number={index + 1}
        detail={response ? `stop_reason: ${response.stop_reason}` : 'error'}
        raw={response ?? { status: failure?.status, type: failure?.type, message: failure?.message }}
      >
        {text && <p className="trace-text">{text}</p>}
        {found.length > 0 && <p className="muted">Tool search found {found.join(', ')}.</p>}
        {calls.map((call) => (
          <div key={call.id} className="stack tight">
            <p className="trace-block">
              <span className="muted">tool_use</span> <b>{call.tool}</b>({JSON.stringify(call.input)})
            </p>
            {previous?.calls.some((earlier) => isRepeat(earlier, call)) ? (
              <p className="muted">The same call again, with the same fate.</p>
            ) : (
              <CallFate call={call} />
            )}
          </div>
        ))}
        {failure && <FailureNotice failure={failure} />}
      </Message>
    </>
  );
}

/** An agent loop as a sequence of messages between the caller's code and the API. */
export function TraceView({ trace }: { trace: Trace }): ReactElement {
  const { mode, turns, ending, usage } = trace;
  return (
    <div className="trace">
      <p className="trace-lanes eyebrow" aria-hidden="true">
        <span>Your code</span>
        <span>{mode === 'live' ? 'Claude' : 'Mock API'}</span>
      </p>
      <ol className="plain" aria-label="Messages of the run">
        {turns.map((turn, index) => (
          <TurnMessages key={index} trace={trace} turn={turn} index={index} />
        ))}
      </ol>
      <p className="trace-ending" role="status">
        <strong>
          {endings[ending]} after {counted(turns.length, 'request')}.
        </strong>{' '}
        <span className="muted">
          {mode === 'mock' ? 'An estimated ' : ''}
          {counted(allInput(usage), 'token')} in, {usage.output} out.{' '}
          {turns.some(({ selection }) => selection?.provisional) && (
            <span className="badge warn">provisional</span>
          )}
        </span>
      </p>
    </div>
  );
}
