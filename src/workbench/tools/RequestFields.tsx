import type { ReactElement } from 'react';
import { modelProfiles } from '../../../sandbox/api/models.ts';
import { type Workspace, workspaceSchema } from '../../../sandbox/workspace.ts';
import { JsonField } from '../editor/JsonField.tsx';
import { canEdit, type PanelProps } from '../simulators/panel-props.ts';
import { ToolChoiceFields } from './ToolChoiceFields.tsx';

const thinkingLabels: Record<Workspace['thinking'], string> = {
  default: 'Not set',
  disabled: 'Disabled',
  adaptive: 'Adaptive',
  manual: 'Manual, with a budget',
};

export default function RequestFields(props: PanelProps): ReactElement {
  const { workspace, onChange, editable } = props;
  const { model, thinking, messages } = workspace;
  return (
    <div className="stack request-fields">
      <div className="columns">
        <label className="field">
          <span>Model</span>
          <select
            value={model}
            disabled={!canEdit(editable, 'model')}
            onChange={({ target }) => onChange({ ...workspace, model: target.value })}
          >
            {!modelProfiles.some(({ id }) => id === model) && <option>{model}</option>}
            {modelProfiles.map(({ id, name, forcing }) => (
              <option key={id} value={id}>
                {name}
                {!forcing && ' (refuses forcing)'}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          <span>Thinking</span>
          <select
            value={thinking}
            disabled={!canEdit(editable, 'thinking')}
            onChange={({ target }) =>
              onChange({ ...workspace, thinking: target.value as Workspace['thinking'] })
            }
          >
            {Object.entries(thinkingLabels).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </div>
      <p className="muted small">
        These decide which requests the API accepts. The mock chooses alike for every model.
      </p>
      <ToolChoiceFields {...props} />
      {(messages.length > 0 || canEdit(editable, 'messages')) && (
        <div className="field">
          <span>Messages before each prompt</span>
          <JsonField
            label="Messages before each prompt"
            value={messages}
            schema={workspaceSchema.shape.messages}
            onChange={
              canEdit(editable, 'messages')
                ? (changed) => onChange({ ...workspace, messages: changed })
                : undefined
            }
          />
        </div>
      )}
    </div>
  );
}
