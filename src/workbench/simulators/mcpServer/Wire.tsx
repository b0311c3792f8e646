import { type ReactElement, useId } from 'react';
import { MAX_ITEMS, serverRequestSchema } from '../../../../sandbox/mcp/protocol/schema.ts';
import type { ServerOutcome } from '../../../../sandbox/mcp/protocol/simulate.ts';
import { Choice } from '../../parts/Choice.tsx';
import type { Editor } from '../parts/editor.ts';
import { Section } from '../parts/Section.tsx';
import { SmallButton } from '../parts/SmallButton.tsx';
import { Messages } from './Messages.tsx';
import { RequestCard } from './RequestCard.tsx';

export function Wire({
  editor,
  outcome,
}: {
  editor: Editor<'mcpServer'>;
  outcome?: ServerOutcome;
}): ReactElement {
  const { revision, requests, features } = editor.setup;
  const names = useId();
  const addRequest = (): void =>
    editor.change({
      requests: [...requests, serverRequestSchema.parse({ feature: features[0]?.name ?? '' })],
    });
  return (
    <Section
      title="On the wire"
      aside={
        <Choice
          label="Protocol revision"
          options={{ '2025-11-25': '2025-11-25', '2026-07-28': '2026-07-28' }}
          value={revision}
          disabled={!editor.may('revision')}
          onChange={(chosen) => editor.change({ revision: chosen })}
        />
      }
    >
      <p className="muted small">
        The official client and server packages are talking inside this page. Open an arrow to read its
        message.
      </p>
      {outcome?.opening.map(({ title, wire }) => (
        <article key={title} className="card stack tight" aria-label={title}>
          <h3>{title}</h3>
          <Messages wire={wire} />
        </article>
      ))}
      {requests.map((request, index) => (
        <RequestCard
          key={index}
          request={request}
          index={index}
          exchange={outcome?.requests[index]}
          editor={editor}
          names={names}
        />
      ))}
      <datalist id={names}>
        {features.map(({ name }, index) => (
          <option key={index} value={name} />
        ))}
      </datalist>
      {editor.may('requests') && (
        <p>
          <SmallButton disabled={requests.length >= MAX_ITEMS} onClick={addRequest}>
            Add a request
          </SmallButton>
        </p>
      )}
    </Section>
  );
}
