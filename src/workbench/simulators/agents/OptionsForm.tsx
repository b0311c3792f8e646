import type { ReactElement } from 'react';
import { type AgentOptions, callbackBehaviours, permissionModes } from '../../../../sandbox/agents/schema.ts';
import { Select } from '../parts/Select.tsx';
import type { EditorProps } from './editor-props.ts';
import { FixedFields } from './FixedFields.tsx';
import { HooksField } from './HooksField.tsx';
import { ListField, ToolsField } from './ListField.tsx';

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

export function OptionsForm({ setup, onChange, allows }: EditorProps): ReactElement {
  const { options } = setup;
  const update = (change: Partial<AgentOptions>): void =>
    onChange({ ...setup, options: { ...options, ...change } });
  const isOpen = (key: string): boolean => allows(`options.${key}`);
  const shown = { ...options, canUseTool: callbackTexts[options.canUseTool] };
  const lists = (Object.keys(ruleLists) as (keyof typeof ruleLists)[]).filter(isOpen);
  return (
    <section className="stack" aria-label="Session options">
      <p className="eyebrow">Session options</p>
      <FixedFields fields={Object.entries(shown).filter(([key]) => !isOpen(key))} />
      {isOpen('tools') && (
        <ToolsField
          value={options.tools}
          omitted="the default built-ins"
          onChange={(tools) => update({ tools })}
        />
      )}
      {lists.map((key) => (
        <ListField
          key={key}
          name={ruleLists[key]}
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
        <label className="check small mono">
          <input
            type="checkbox"
            checked={options.allowDangerouslySkipPermissions}
            onChange={({ target }) => update({ allowDangerouslySkipPermissions: target.checked })}
          />
          allowDangerouslySkipPermissions
        </label>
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
    </section>
  );
}
