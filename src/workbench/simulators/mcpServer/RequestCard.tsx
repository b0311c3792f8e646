import type { ReactElement } from 'react';
import type { ServerRequest } from '../../../../sandbox/mcp/protocol/schema.ts';
import type { Exchange } from '../../../../sandbox/mcp/protocol/simulate.ts';
import { Choice } from '../../parts/Choice.tsx';
import { RemoveButton } from '../../parts/RemoveButton.tsx';
import type { Editor } from '../parts/editor.ts';
import { TextField } from '../parts/TextField.tsx';
import { Messages } from './Messages.tsx';

const replyLooks = {
  result: { tone: 'good', label: 'Claude would read' },
  'tool-error': { tone: 'warn', label: 'Tool error, which Claude would read' },
  'protocol-error': { tone: 'bad', label: 'Protocol error' },
};

interface Props {
  request: ServerRequest;
  index: number;
  exchange: Exchange | undefined;
  editor: Editor<'mcpServer'>;
  /** The id of a `datalist` of the server's names. */
  names: string;
}

export function RequestCard({ request, index, exchange, editor, names }: Props): ReactElement {
  const { requests, features } = editor.setup;
  const change = (changes: Partial<ServerRequest>): void =>
    editor.change({ requests: requests.with(index, { ...request, ...changes }) });
  const editable = editor.may('requests');
  const asks = features.some(
    ({ name, kind, confirm }) => name === request.feature && kind === 'tool' && confirm,
  );
  const reply = exchange?.reply;
  return (
    <article className="card stack tight" aria-label={`Request ${index + 1}`}>
      <div className="row spread">
        <h3>
          Request {index + 1}
          {!editable && `: ${request.feature}`}
        </h3>
        {editable && (
          <RemoveButton
            what={`request ${index + 1}`}
            onClick={() => editor.change({ requests: requests.toSpliced(index, 1) })}
          />
        )}
      </div>
      {editable && (
        <div className="columns field-grid">
          <TextField
            label="Call, read or get"
            list={names}
            value={request.feature}
            onChange={(feature) => change({ feature })}
          />
          <TextField
            label="Arguments, as JSON"
            value={request.arguments}
            onChange={(text) => change({ arguments: text })}
          />
        </div>
      )}
      {editable && asks && (
        <div className="row small">
          When asked, the user will
          <Choice
            label="The user's answer"
            options={{ accept: 'accept', decline: 'decline', cancel: 'cancel' }}
            value={request.answer}
            onChange={(answer) => change({ answer })}
          />
        </div>
      )}
      {exchange && <Messages wire={exchange.wire} />}
      {reply && (
        <p className={`notice server-reply ${replyLooks[reply.outcome].tone}`}>
          <strong>{replyLooks[reply.outcome].label}:</strong> {reply.text}
        </p>
      )}
    </article>
  );
}
