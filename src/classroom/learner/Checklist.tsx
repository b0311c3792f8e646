import type { ReactElement } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { Bar } from '../../components/Bar.tsx';
import { Markdown } from '../../workbench/lab/Markdown.tsx';
import { deadlineOf, describeDue, isLate, localZone } from '../assignment/due.ts';
import { sizeOf } from '../assignment/size.ts';
import { ownScore, statusOf, unfinishedParts } from '../work/progress.ts';
import type { WorkProps } from './work-props.ts';

export function Checklist({
  materials,
  work,
  onOpen,
}: WorkProps & { onOpen(key: string): void }): ReactElement {
  const { assignment, parts, withdrawn } = materials;
  const { due, instructions, passMark, shows } = assignment;
  const unfinished = unfinishedParts(materials, work);
  const [upNext] = unfinished;
  const done = parts.length - unfinished.length;
  const { points, possible } = ownScore(materials, work, true);

  return (
    <>
      <div className="stack tight">
        <p className="muted">
          {sizeOf(parts)}.{possible > 0 && ` The pass mark is ${passMark}%.`}
        </p>
        {due && (
          <p>
            <b>Due</b> {describeDue(due, localZone())}.{' '}
            {isLate(Date.now(), deadlineOf(due)) && (
              <span className="badge warn">Past due: you can still hand in</span>
            )}
          </p>
        )}
      </div>
      {instructions.trim() && <Markdown text={instructions} className="prose" />}
      {withdrawn.length > 0 && (
        <p className="notice">
          {counted(withdrawn.length, 'part')} of this assignment can no longer be found in the course, and
          will not count.
        </p>
      )}
      <section className="stack assignment-list" aria-labelledby="checklist">
        <div className="row spread">
          <h2 id="checklist">Checklist</h2>
          {upNext && (
            <button type="button" className="button primary" onClick={() => onOpen(upNext.key)}>
              {Object.keys(work.entries).length === 0 ? 'Start' : 'Carry on'}
            </button>
          )}
        </div>
        <div className="stack tight">
          <p className="row spread small">
            <span>
              {done} of {parts.length} done
            </span>
            {shows.feedback && possible > 0 && (
              <span>
                {points} of {possible} points so far
              </span>
            )}
          </p>
          <Bar share={done / Math.max(1, parts.length)} />
        </div>
        <ol className="plain">
          {parts.map((part) => {
            const { text, tone = '' } = statusOf(work, part, shows.feedback);
            return (
              <li key={part.key}>
                <button type="button" className="assignment-part" onClick={() => onOpen(part.key)}>
                  <b>{part.label}</b> <span className="assignment-title">{part.title}</span>{' '}
                  <span className={`badge ${tone}`}>{text}</span>
                </button>
              </li>
            );
          })}
        </ol>
      </section>
    </>
  );
}
