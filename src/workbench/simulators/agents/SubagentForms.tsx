import type { ReactElement } from 'react';
import {
  MAX_ITEMS,
  permissionModes,
  type Subagent,
  subagentSchema,
} from '../../../../sandbox/agents/schema.ts';
import { ProseField } from '../../editor/ProseField.tsx';
import type { Editor } from '../parts/editor.ts';
import { Select } from '../parts/Select.tsx';
import { SmallButton } from '../parts/SmallButton.tsx';
import { TextField } from '../parts/TextField.tsx';
import { FixedFields } from './FixedFields.tsx';
import { ListField } from './ListField.tsx';
import { ToolsField } from './ToolsField.tsx';

function SubagentForm({
  setup,
  change,
  may,
  subagent,
  index,
}: Editor<'agents'> & { subagent: Subagent; index: number }): ReactElement {
  const { name } = subagent;
  const update = (changes: Partial<Subagent>): void =>
    change({ subagents: setup.subagents.with(index, { ...subagent, ...changes }) });
  const isOpen = (key: string): boolean => may(`subagents.${index}.${key}`);
  return (
    <details className="card agent-disclosure" open={isOpen('prompt') && !may('subagents')}>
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
            label={`tools of ${name}`}
            value={subagent.tools}
            omitted="the parent's tools"
            onChange={(tools) => update({ tools })}
          />
        )}
        {isOpen('disallowedTools') && (
          <ListField
            label={`disallowedTools of ${name}`}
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
        {may('subagents') && (
          <SmallButton quiet onClick={() => change({ subagents: setup.subagents.toSpliced(index, 1) })}>
            Remove {name}
          </SmallButton>
        )}
      </div>
    </details>
  );
}

export function SubagentForms(props: Editor<'agents'>): ReactElement {
  const { setup, change, may } = props;
  const { subagents } = setup;
  const add = (): void =>
    change({
      subagents: [...subagents, subagentSchema.parse({ name: `agent-${subagents.length + 1}` })],
    });
  return (
    <div className="stack tight">
      {subagents.map((subagent, index) => (
        <SubagentForm key={index} {...props} subagent={subagent} index={index} />
      ))}
      {may('subagents') && (
        <p>
          <SmallButton disabled={subagents.length >= MAX_ITEMS} onClick={add}>
            Add a subagent
          </SmallButton>
        </p>
      )}
    </div>
  );
}
