import type { ReactElement } from 'react';
import { type ToolChoice, toolChoiceSchema } from '../../../sandbox/workspace.ts';
import { RemoveButton } from '../parts/RemoveButton.tsx';
import { canEdit, type PanelProps } from '../simulators/panel-props.ts';
import { withKey } from './parameters.ts';
import { ToolSelect } from './ToolSelect.tsx';
import './tools.css';

/** `tool_choice` for each turn of the agent loop. */
export function ToolChoiceFields({ workspace, onChange, editable }: PanelProps): ReactElement {
  const { toolChoices, tools } = workspace;
  const setAll = (changed: ToolChoice[]): void => onChange({ ...workspace, toolChoices: changed });
  const mayRestructure = canEdit(editable, 'toolChoices');

  return (
    <fieldset className="field">
      <legend className="mono">tool_choice</legend>
      {toolChoices.map((choice, index) => {
        const turn =
          toolChoices.length === 1
            ? 'Every turn'
            : `Turn ${index + 1}${index === toolChoices.length - 1 ? ' on' : ''}`;
        const set = (changed: ToolChoice): void => setAll(toolChoices.with(index, changed));
        const setType = (type: ToolChoice['type']): void =>
          set({
            type,
            ...(type === 'tool' && { name: tools[0]?.name }),
            ...(type !== 'none' && choice.disable_parallel_tool_use && { disable_parallel_tool_use: true }),
          });
        return (
          <fieldset
            key={index}
            className="turn-choice"
            aria-label={turn}
            disabled={!canEdit(editable, `toolChoices.${index}`)}
          >
            <span className="muted">{turn}</span>
            <select
              aria-label="tool_choice type"
              value={choice.type}
              onChange={({ target }) => setType(target.value as ToolChoice['type'])}
            >
              {toolChoiceSchema.shape.type.options.map((type) => (
                <option key={type}>{type}</option>
              ))}
            </select>
            {choice.type === 'tool' && (
              <ToolSelect
                label="Forced tool"
                tools={tools}
                value={choice.name ?? ''}
                onChange={(name) => set({ ...choice, name })}
              />
            )}
            {mayRestructure && toolChoices.length > 1 && (
              <RemoveButton
                what={`the choice for turn ${index + 1}`}
                onClick={() => setAll(toolChoices.toSpliced(index, 1))}
              />
            )}
            {(choice.type !== 'none' || choice.disable_parallel_tool_use !== undefined) && (
              <label className="check mono">
                <input
                  type="checkbox"
                  checked={choice.disable_parallel_tool_use ?? false}
                  onChange={({ target }) =>
                    set(withKey(choice, 'disable_parallel_tool_use', target.checked || undefined))
                  }
                />
                disable_parallel_tool_use
              </label>
            )}
          </fieldset>
        );
      })}
      {mayRestructure && (
        <p>
          <button
            type="button"
            className="button small quiet"
            onClick={() => setAll([...toolChoices, { type: 'auto' }])}
          >
            Add a choice for turn {toolChoices.length + 1}
          </button>
        </p>
      )}
    </fieldset>
  );
}
