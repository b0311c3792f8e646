import type { ReactElement } from 'react';
import { href } from '../../site.ts';
import { record } from '../../storage/log.ts';
import { eventsOf } from '../../storage/merge.ts';
import { useEvents } from '../../storage/use-events.ts';
import { reportHref } from './report-href.ts';

export function QuestionLinks({ id }: { id: string }): ReactElement {
  const on = eventsOf(useEvents() ?? [], 'bookmark').findLast(({ question }) => question === id)?.on ?? false;
  return (
    <p className="row small">
      <button
        type="button"
        className="button small"
        aria-pressed={on}
        aria-keyshortcuts="B"
        onClick={() => record({ type: 'bookmark', question: id, on: !on })}
      >
        <span aria-hidden="true">{on ? '★' : '☆'}</span> Bookmark
      </button>
      <a href={href(`questions/${id}/`)}>This question’s page</a>
      <a href={reportHref(id)}>Report a problem</a>
    </p>
  );
}
