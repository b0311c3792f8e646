import type { ReactElement } from 'react';
import { ProseField } from '../editor/ProseField.tsx';
import { InlineFindings } from '../review/InlineFindings.tsx';
import { canEdit } from '../simulators/panel-props.ts';
import type { EditorProps } from './editor-props.ts';
import { quotesIn } from './quotes.ts';
import { RequestSettings } from './RequestSettings.tsx';
import { ToolsEditor } from './ToolsEditor.tsx';

/** Everything that the model reads before a prompt. */
export function DefinitionsEditor(props: EditorProps): ReactElement {
  const { workspace, onChange, editable, evidence, findings } = props;
  const mayEditSystem = canEdit(editable, 'system');
  const systemFindings = findings.filter(({ path }) => path === 'system');
  return (
    <>
      {(mayEditSystem || workspace.system) && (
        <div className="field">
          <span>System prompt</span>
          <ProseField
            label="System prompt"
            placeholder="Who the assistant is, and how it should work"
            value={workspace.system}
            quotes={quotesIn(evidence)}
            onChange={mayEditSystem ? (system) => onChange({ ...workspace, system }) : undefined}
          />
          {systemFindings.length > 0 && <InlineFindings findings={systemFindings} />}
        </div>
      )}
      <RequestSettings workspace={workspace} onChange={onChange} editable={editable} />
      <ToolsEditor {...props} />
    </>
  );
}
