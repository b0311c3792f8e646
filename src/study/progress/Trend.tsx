import type { ReactElement } from 'react';
import { percent, shortDate } from '../../components/format.ts';
import { shareOf, tally } from '../run.ts';
import type { Meeting } from './readiness.ts';

const BLOCK = 10;
const MOST_BLOCKS = 8;

export function Trend({ meetings }: { meetings: Meeting[] }): ReactElement {
  const blocks = Array.from({ length: Math.floor(meetings.length / BLOCK) }, (_, index) => ({
    number: index + 1,
    share: shareOf(tally(meetings.slice(index * BLOCK, (index + 1) * BLOCK))),
    date: shortDate(meetings[(index + 1) * BLOCK - 1]?.at ?? 0),
  })).slice(-MOST_BLOCKS);

  return (
    <section className="card stack">
      <h2>Trend</h2>
      {blocks.length > 0 && (
        <ol className="plain trend">
          {blocks.map(({ number, share, date }) => (
            <li key={number} title={date}>
              <span className="visually-hidden">Up to {date}: </span>
              {percent(share)}
              <span className="trend-column" style={{ height: `${share * 5}rem` }} />
            </li>
          ))}
        </ol>
      )}
      <p className="muted small">
        {blocks.length > 0
          ? `Each column is ${BLOCK} new questions, the oldest on the left. With so few in each, expect it to wobble.`
          : `A column appears for every ${BLOCK} new questions that you answer. ${BLOCK - meetings.length} to go.`}
      </p>
    </section>
  );
}
