import type { CSSProperties, ReactElement } from 'react';
import type { Message } from '../../../../sandbox/sequence.ts';
import './sequence.css';

const SHOWN_CHARACTERS = 900;

/** A sequence diagram that reads as a list. Actors stand in the order in which they first appear. */
export function Sequence({ label, messages }: { label: string; messages: Message[] }): ReactElement {
  const actors = [...new Set(messages.flatMap(({ from, to }) => [from, to]))];
  return (
    <figure className="lanes" style={{ '--actors': actors.length } as CSSProperties}>
      <div className="lanes-actors" aria-hidden="true">
        {actors.map((actor) => (
          <span key={actor}>{actor}</span>
        ))}
      </div>
      <ol className="plain" aria-label={label}>
        {messages.map(({ from, to, text, isCode, isError }, index) => {
          const [start, end] = [actors.indexOf(from), actors.indexOf(to)];
          const place = { '--first': Math.min(start, end), '--span': Math.abs(end - start) } as CSSProperties;
          return (
            <li key={index} style={place} className={isError ? 'bad' : undefined}>
              <p className={isCode ? 'lanes-text is-code' : 'lanes-text'}>
                <span className="visually-hidden">
                  {from} to {to}:{' '}
                </span>
                {isError && <b>Error: </b>}
                {text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text}
              </p>
              <span className={end < start ? 'lanes-arrow is-back' : 'lanes-arrow'} />
            </li>
          );
        })}
      </ol>
    </figure>
  );
}
