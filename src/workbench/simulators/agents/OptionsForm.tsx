import type { ReactElement } from 'react';
import { type AgentOptions, callbackBehaviours, permissionModes } from '../../../../sandbox/agents/schema.ts';
import { Checkbox } from '../parts/Checkbox.tsx';
import type { Editor } from '../parts/editor.ts';
import { Section } from '../parts/Section.tsx';
import { Select } from '../parts/Select.tsx';
import { FixedFields } from './FixedFields.tsx';
import { HooksField } from './HooksField.tsx';
import { ListField } from './ListField.tsx';
import { ToolsField } from './ToolsField.tsx';

const callbackTexts: Record<AgentOptions['canUseTool'], string> = {
  none: 'no callback',
  ask: 'asks a person',
  allow: 'allows everything',
  deny: 'denies everything',
};

const ruleLists = {
  allowedTools: 'allowedTools',
  disallowedTools: 'disallowedTools',
  askRules: 'ask rules',
} as const;

export function OptionsForm({ setup, change, may }: Editor<'agents'>): ReactElement {
  const { options } = setup;
  const update = (changes: Partial<AgentOptions>): void => change({ options: { ...options, ...changes } });
  const isOpen = (key: string): boolean => may(`options.${key}`);
  const shown = { ...options, canUseTool: callbackTexts[options.canUseTool] };
  const lists = (Object.keys(ruleLists) as (keyof typeof ruleLists)[]).filter(isOpen);
  return (
    <Section title="Session options">
      <FixedFields fields={Object.entries(shown).filter(([key]) => !isOpen(key))} />
      {isOpen('tools') && (
        <ToolsField
          label="tools"
          value={options.tools}
          omitted="the default built-ins"
          onChange={(tools) => update({ tools })}
        />
      )}
      {lists.map((key) => (
        <ListField
          key={key}
          label={ruleLists[key]}
          value={options[key]}
          onChange={(rules) => update({ [key]: rules })}
        />
      ))}
      {isOpen('permissionMode') && (
        <Select
          label="permissionMode"
          options={permissionModes}
          value={options.permissionMode}
          onChange={(permissionMode) => update({ permissionMode })}
        />
      )}
      {isOpen('allowDangerouslySkipPermissions') && options.permissionMode === 'bypassPermissions' && (
        <Checkbox
          checked={options.allowDangerouslySkipPermissions}
          onChange={(allowDangerouslySkipPermissions) => update({ allowDangerouslySkipPermissions })}
        >
          <code>allowDangerouslySkipPermissions</code>
        </Checkbox>
      )}
      {isOpen('canUseTool') && (
        <Select
          label="canUseTool"
          options={callbackBehaviours}
          textOf={(behaviour) => callbackTexts[behaviour]}
          value={options.canUseTool}
          onChange={(canUseTool) => update({ canUseTool })}
        />
      )}
      {isOpen('hooks') && <HooksField hooks={options.hooks} onChange={(hooks) => update({ hooks })} />}
    </Section>
  );
}
