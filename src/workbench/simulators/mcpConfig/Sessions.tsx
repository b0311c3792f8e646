import type { ReactElement } from 'react';
import { counted } from '../../../../sandbox/counted.ts';
import { type ViewerId, viewerIds, viewers } from '../../../../sandbox/mcp/config/definition.ts';
import type { ConfigOutcome } from '../../../../sandbox/mcp/config/simulate.ts';
import { listOf } from '../../../../sandbox/tools/wording.ts';
import { Choice } from '../../parts/Choice.tsx';
import type { Editor } from '../parts/editor.ts';
import { NoteList } from './NoteList.tsx';
import { ServerCard } from './ServerCard.tsx';

const SHOWN_SERVERS = 40;

function summary({ views }: ConfigOutcome, viewer: ViewerId): string {
  const loaded = views[viewer].filter(({ status }) => status === 'loaded').map(({ name }) => name);
  return `${viewers[viewer].label}: ${listOf(loaded) || 'no servers'}.`;
}

export function Sessions({
  outcome,
  editor,
}: {
  outcome: ConfigOutcome;
  editor: Editor<'mcpConfig'>;
}): ReactElement {
  const names = outcome.views.you.map(({ name }) => name);
  return (
    <>
      {editor.may('session') && (
        <div className="row">
          <Choice
            label="Kind of session"
            options={{ interactive: 'Interactive', headless: 'claude -p or Agent SDK' }}
            value={editor.setup.session}
            onChange={(session) => editor.change({ session })}
          />
        </div>
      )}
      <div role="status" className="stack tight">
        <p className="visually-hidden">
          Loaded. {viewerIds.map((viewer) => summary(outcome, viewer)).join(' ')}
        </p>
        {outcome.leaks.length > 0 && (
          <div className="notice bad">
            <strong>
              Everyone who can read the repository gets {counted(outcome.leaks.length, 'secret')}.
            </strong>
            <ul>
              {outcome.leaks.slice(0, SHOWN_SERVERS).map(({ field, reason }) => (
                <li key={field}>
                  <span className="mono small">{field.replace(/^mcpServers\./, '')}</span> {reason}.
                </li>
              ))}
            </ul>
          </div>
        )}
      </div>
      {names.length === 0 && (
        <p className="muted">
          No server is defined. Add an entry under "mcpServers", or run "claude mcp add".
        </p>
      )}
      {names.slice(0, SHOWN_SERVERS).map((name, index) => (
        <ServerCard key={name} name={name} index={index} outcome={outcome} editor={editor} />
      ))}
      {names.length > SHOWN_SERVERS && (
        <p className="muted">
          Showing the first {SHOWN_SERVERS} of {counted(names.length, 'server')}.
        </p>
      )}
      <NoteList notes={outcome.notes.slice(0, SHOWN_SERVERS)} />
    </>
  );
}
