import type { ReactElement } from 'react';
import {
  MAX_ITEMS,
  permissionModes,
  type Subagent,
  subagentSchema,
} from '../../../../sandbox/agents/schema.ts';
import { ProseField } from '../../editor/ProseField.tsx';
import { Select } from '../parts/Select.tsx';
import type { EditorProps } from './editor-props.ts';
import { FixedFields } from './FixedFields.tsx';
import { ListField, ToolsField } from './ListField.tsx';
import { TextField } from './TextField.tsx';

function SubagentForm({
  setup,
  onChange,
  allows,
  subagent,
  index,
}: EditorProps & { subagent: Subagent; index: number }): ReactElement {
  const { name } = subagent;
  const replace = (subagents: Subagent[]): void => onChange({ ...setup, subagents });
  const update = (change: Partial<Subagent>): void =>
    replace(setup.subagents.with(index, { ...subagent, ...change }));
  const isOpen = (key: string): boolean => allows(`subagents.${index}.${key}`);
  return (
    <details className="agent-disclosure" open={isOpen('prompt') && !allows('subagents')}>
      <summary>
        Definition of <b className="mono">{name}</b>
      </summary>
      <div className="stack">
        <FixedFields fields={Object.entries(subagent).filter(([key]) => key !== 'name' && !isOpen(key))} />
        {isOpen('name') && (
          <TextField label="name" value={name} onChange={(text) => update({ name: text })} />
        )}
        {(['description', 'prompt'] as const).filter(isOpen).map((key) => (
          <div key={key} className="field">
            <span>{key}</span>
            <ProseField
              label={`${key} of ${name}`}
              value={subagent[key]}
              onChange={(text) => update({ [key]: text })}
            />
          </div>
        ))}
        {isOpen('tools') && (
          <ToolsField
            owner={name}
            value={subagent.tools}
            omitted="inherits the parent's"
            onChange={(tools) => update({ tools })}
          />
        )}
        {isOpen('disallowedTools') && (
          <ListField
            name="disallowedTools"
            owner={name}
            value={subagent.disallowedTools}
            onChange={(disallowedTools) => update({ disallowedTools })}
          />
        )}
        {isOpen('permissionMode') && (
          <Select
            label={`permissionMode of ${name}`}
            options={[null, ...permissionModes]}
            textOf={(mode) => mode ?? 'omitted'}
            value={subagent.permissionMode}
            onChange={(permissionMode) => update({ permissionMode })}
          />
        )}
        {allows('subagents') && (
          <button
            type="button"
            className="button small quiet"
            onClick={() => replace(setup.subagents.toSpliced(index, 1))}
          >
            Remove {name}
          </button>
        )}
      </div>
    </details>
  );
}

export function SubagentForms(props: EditorProps): ReactElement {
  const { setup, onChange, allows } = props;
  const { subagents } = setup;
  const add = (): void =>
    onChange({
      ...setup,
      subagents: [...subagents, subagentSchema.parse({ name: `agent-${subagents.length + 1}` })],
    });
  return (
    <div className="stack tight">
      {subagents.map((subagent, index) => (
        <SubagentForm key={index} {...props} subagent={subagent} index={index} />
      ))}
      {allows('subagents') && (
        <p>
          <button
            type="button"
            className="button small"
            disabled={subagents.length >= MAX_ITEMS}
            onClick={add}
          >
            Add a subagent
          </button>
        </p>
      )}
    </div>
  );
}
