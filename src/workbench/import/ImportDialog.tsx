import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import { assertSize } from '../../../sandbox/read-json.ts';
import { FileButton } from '../../components/FileButton.tsx';
import type { OpenDocument } from '../document/use-document.ts';
import { CodeEditor } from '../editor/CodeEditor.tsx';
import { useJob } from '../engine/use-job.ts';
import { Choice } from '../parts/Choice.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Notes } from '../parts/Notes.tsx';
import type { ImportRequest } from './plan-import.ts';

interface Props {
  /** Files that were dropped on the page. */
  dropped?: File[];
  open: OpenDocument;
  onClose(): void;
}

const destinations = {
  new: 'Open as a new workspace',
  replace: 'Replace the tools here',
  add: 'Add to the tools here',
  server: 'Add as an MCP server, named as Claude Code would',
} as const;

const hints = {
  tools:
    'Anthropic tools or a whole request, an MCP tools/list result, or OpenAI functions, as JSON or YAML.',
  prompts: 'One prompt a line, or CSV or JSONL with the fields “prompt” and, if you like, “expected”.',
};

export default function ImportDialog({ dropped, open, onClose }: Props): ReactElement {
  const [{ text, fileName, fileProblem }, setSource] = useState<{
    text: string;
    fileName?: string;
    fileProblem?: string;
  }>({ text: '' });
  const [into, setInto] = useState<ImportRequest['into']>('new');
  const [serverName, setServerName] = useState('server');
  const [builtIns, setBuiltIns] = useState(true);
  const kind = into === 'prompts' ? 'prompts' : 'tools';
  const { workspace } = open.document;
  const job = useJob('planImport', text.trim() ? { text, into, serverName, builtIns, workspace } : undefined);
  const plan = job.isCurrent && !fileProblem ? job.output : undefined;
  const problem = fileProblem ?? job.error;

  async function readFiles([file, another]: File[]): Promise<void> {
    if (!file) return;
    try {
      if (another) throw new Error('Import one file at a time. To merge servers, add each as an MCP server.');
      assertSize(file.size, file.name);
      setSource({ text: await file.text(), fileName: file.name.replace(/\.\w+$/, '') });
      if (/\.(csv|tsv|jsonl)$/i.test(file.name)) setInto('prompts');
    } catch (error) {
      setSource((source) => ({ ...source, fileProblem: messageOf(error) }));
    }
  }
  const readDropped = useEffectEvent(readFiles);
  useEffect(() => void readDropped(dropped ?? []), [dropped]);

  function apply(): void {
    if (!plan) return;
    const holdsAllTools = plan.name === undefined && (into === 'new' || into === 'replace');
    const changes = { workspace: plan.workspace, ...(holdsAllTools && { imported: text }) };
    if (into === 'new' || plan.name !== undefined) {
      open.open(
        { document: { name: plan.name ?? fileName ?? 'Imported tools', ...changes } },
        { keep: true },
      );
    } else open.edit(changes);
    onClose();
  }

  return (
    <Dialog title="Import" onClose={onClose}>
      <div className="row spread">
        <Choice
          label="What to import"
          options={{ tools: 'Tools', prompts: 'Prompts' }}
          value={kind}
          onChange={(chosen) => setInto(chosen === 'tools' ? 'new' : 'prompts')}
        />
        <FileButton className="button small" onFiles={readFiles}>
          Choose a file
        </FileButton>
      </div>
      <p className="muted small">{hints[kind]} Paste it here or drop a file. It stays in your browser.</p>
      <div className="import-text">
        <CodeEditor
          label="Text to import"
          language="text"
          value={text}
          onChange={(typed) => setSource({ text: typed, fileName })}
        />
      </div>
      {kind === 'tools' && (
        <fieldset className="columns import-destinations small" aria-label="Where the tools go">
          {Object.entries(destinations).map(([value, label]) => (
            <label key={value} className="check">
              <input
                type="radio"
                name="into"
                checked={into === value}
                onChange={() => setInto(value as typeof into)}
              />
              {label}
            </label>
          ))}
        </fieldset>
      )}
      {into === 'server' && (
        <div className="row small">
          <label className="check">
            Server name{' '}
            <input
              className="mono"
              value={serverName}
              onChange={({ target }) => setServerName(target.value)}
            />
          </label>
          <label className="check">
            <input
              type="checkbox"
              checked={builtIns}
              onChange={({ target }) => setBuiltIns(target.checked)}
            />
            Include the built-in tools that it competes with
          </label>
        </div>
      )}
      <div role="status">
        {problem && <p className="notice bad keep-lines">{problem} Nothing has been changed.</p>}
        {!problem && !plan && text.trim() && <p className="notice">Reading…</p>}
        {plan && (
          <div className="notice good">
            <p>Found {plan.found}.</p>
            <Notes notes={plan.notes} />
          </div>
        )}
      </div>
      <p>
        <button type="button" className="button primary" disabled={!plan} onClick={apply}>
          Import {kind}
        </button>
      </p>
    </Dialog>
  );
}
