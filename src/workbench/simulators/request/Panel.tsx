import type { ReactElement } from 'react';
import { workspaceSchema } from '../../../../sandbox/workspace.ts';
import { ProseField } from '../../editor/ProseField.tsx';
import RequestFields from '../../tools/RequestFields.tsx';
import { RequestSettings } from '../../tools/RequestSettings.tsx';
import { ToolsEditor } from '../../tools/ToolsEditor.tsx';
import { canEdit, type PanelProps } from '../panel-props.ts';
import { ScenarioEditor } from '../parts/ScenarioEditor.tsx';
import { Outcome } from './Outcome.tsx';
import { ToolFlags } from './ToolFlags.tsx';
import { bearsOnCache } from './tool-flags.ts';
import '../../outcomes/bench.css';
import './request.css';

const nothing: never[] = [];

export default function RequestPanel(props: PanelProps): ReactElement {
  const { workspace, onChange, editable } = props;
  const allows = (path: string): boolean => canEdit(editable, path);
  return (
    <div className="bench request-bench">
      <div>
        <div className="stack">
          {['toolChoices.0', 'messages'].some(allows) ? (
            <RequestFields {...props} />
          ) : (
            <RequestSettings {...props} />
          )}
          <div className="field">
            <span>System prompt</span>
            <ProseField
              label="System prompt"
              value={workspace.system}
              onChange={allows('system') ? (system) => onChange({ ...workspace, system }) : undefined}
            />
          </div>
          {allows('tools') && (
            <ToolFlags tools={workspace.tools} onChange={(tools) => onChange({ ...workspace, tools })} />
          )}
        </div>
        <section className="stack bench-results" aria-label="What the API returns">
          <Outcome workspace={workspace} showsCache={!editable || workspace.tools.some(bearsOnCache)} />
        </section>
        <div className="stack">
          <ToolsEditor {...props} findings={nothing} evidence={nothing} />
          {!editable && <ScenarioEditor value={workspace} schema={workspaceSchema} onChange={onChange} />}
        </div>
      </div>
    </div>
  );
}
