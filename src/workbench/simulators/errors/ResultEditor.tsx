import { type ReactElement, useState } from 'react';
import type { ToolResult } from '../../../../sandbox/errors/schema.ts';
import { CodeEditor } from '../../editor/CodeEditor.tsx';
import { Checkbox } from '../parts/Checkbox.tsx';
import { Section } from '../parts/Section.tsx';

interface Props {
  result: ToolResult;
  onChange?: (result: ToolResult) => void;
}

export function ResultEditor({ result, onChange }: Props): ReactElement {
  const [startsStructured] = useState(result.structuredContent !== '');
  return (
    <Section
      title="Your tool returns"
      aside={
        <Checkbox
          checked={result.isError}
          onChange={onChange && ((isError) => onChange({ ...result, isError }))}
        >
          <code>isError</code>
        </Checkbox>
      }
    >
      <div className="result-text">
        <CodeEditor
          label="Text of the result"
          language="text"
          value={result.text}
          onChange={onChange && ((text) => onChange({ ...result, text }))}
        />
      </div>
      <details open={startsStructured}>
        <summary>
          <code>structuredContent</code> <span className="muted">(optional)</span>
        </summary>
        <CodeEditor
          label="structuredContent"
          language="json"
          value={result.structuredContent}
          onChange={onChange && ((structuredContent) => onChange({ ...result, structuredContent }))}
        />
      </details>
    </Section>
  );
}
