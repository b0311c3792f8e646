import { type ReactElement, useState } from 'react';
import { download } from '../../components/download.ts';
import { DiffLines } from '../diff/DiffLines.tsx';
import type { SandboxDocument } from '../document/formats.ts';
import { CodeEditor } from '../editor/CodeEditor.tsx';
import { useJob } from '../engine/use-job.ts';
import { Choice } from '../parts/Choice.tsx';
import { CopyButton } from '../parts/CopyButton.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import type { ExportFormat } from './export-as.ts';

export default function ExportDialog({
  document,
  onClose,
}: {
  document: SandboxDocument;
  onClose(): void;
}): ReactElement {
  const wasImported = document.imported !== undefined;
  const [format, setFormat] = useState<ExportFormat>(wasImported ? 'imported' : 'typescript');
  const { output, isCurrent, error } = useJob('exportAs', { format, document });
  return (
    <Dialog title="Export" onClose={onClose}>
      <div>
        <Choice<ExportFormat>
          label="Format"
          value={format}
          onChange={setFormat}
          options={{
            ...(wasImported && { imported: 'As imported' }),
            typescript: 'TypeScript',
            python: 'Python',
            curl: 'curl',
            tools: 'Tools',
            cases: 'Eval cases',
            workspace: 'Workspace',
          }}
        />
      </div>
      {error && (
        <p className="notice warn" role="alert">
          {error}
        </p>
      )}
      {!error && !output && <p className="muted small">Writing it out…</p>}
      {!error && output && (
        <>
          <p className="muted small">{output.notes.join(' ')}</p>
          <CodeEditor
            label="Exported text"
            language={output.fileName.endsWith('.json') ? 'json' : 'text'}
            value={output.text}
          />
          <fieldset className="row" disabled={!isCurrent}>
            <button
              type="button"
              className="button primary"
              onClick={() => download(output.fileName, output.text, 'application/octet-stream')}
            >
              Download {output.fileName}
            </button>
            <CopyButton text={output.text}>Copy</CopyButton>
          </fieldset>
          {output.diff && (
            <div className="field">
              <span>Changes since the import</span>
              <DiffLines label="Changes since the import" rows={output.diff.rows} />
            </div>
          )}
        </>
      )}
    </Dialog>
  );
}
