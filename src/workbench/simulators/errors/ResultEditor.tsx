import { type ReactElement, useState } from 'react';
import type { ToolResult } from '../../../../sandbox/errors/schema.ts';
import { CodeEditor } from '../../editor/CodeEditor.tsx';

interface Props {
  result: ToolResult;
  onChange?: (result: ToolResult) => void;
}

export function ResultEditor({ result, onChange }: Props): ReactElement {
  const [startsStructured] = useState(result.structuredContent !== '');
  return (
    <div className="stack tight result-editor">
      <div className="row spread">
        <p className="eyebrow">Your tool returns</p>
        <label className="check">
          <input
            type="checkbox"
            checked={result.isError}
            disabled={!onChange}
            onChange={({ target }) => onChange?.({ ...result, isError: target.checked })}
          />
          <code>isError</code>
        </label>
      </div>
      <CodeEditor
        label="Text of the result"
        language="text"
        value={result.text}
        onChange={onChange && ((text) => onChange({ ...result, text }))}
      />
      <details open={startsStructured}>
        <summary className="small">
          <code>structuredContent</code> <span className="muted">(optional)</span>
        </summary>
        <CodeEditor
          label="structuredContent"
          language="json"
          value={result.structuredContent}
          onChange={onChange && ((structuredContent) => onChange({ ...result, structuredContent }))}
        />
      </details>
    </div>
  );
}
