import type { ReactElement } from 'react';
import type { ToolDefinition } from '../../../sandbox/tools/definition.ts';
import { DraftField } from '../editor/DraftField.tsx';
import type { Quote } from '../editor/highlights.ts';
import { ProseField } from '../editor/ProseField.tsx';
import { RemoveButton } from '../parts/RemoveButton.tsx';
import {
  enumFrom,
  hasSimpleEnum,
  keywordOf,
  type Parameter,
  parametersOf,
  parameterTypes,
  unusedName,
  withKeyword,
  withParameters,
} from './parameters.ts';

interface Props {
  tool: ToolDefinition;
  quotes: Quote[];
  onChange?: (tool: ToolDefinition) => void;
}

export function ParameterFields({ tool, quotes, onChange }: Props): ReactElement {
  const parameters = parametersOf(tool);
  const setAll = (changed: Parameter[]): void => onChange?.(withParameters(tool, changed));

  function problemWith(name: string): string | undefined {
    // An object lists whole-number keys first, which would move the row while it is being typed in.
    if (/^\d*$/.test(name)) return 'Give it a name with a letter in it.';
    return parameters.some((other) => other.name === name) ? 'Another parameter has this name.' : undefined;
  }

  return (
    <div className="stack tight">
      {parameters.map((parameter, index) => {
        const { name, required } = parameter;
        const set = (changed: Parameter): void => setAll(parameters.with(index, changed));
        const setKeyword = (keyword: string, value: unknown): void =>
          set(withKeyword(parameter, keyword, value));
        const [type, description, values] = ['type', 'description', 'enum'].map((key) =>
          keywordOf(parameter, key),
        );
        const listedType = parameterTypes.find((listed) => listed === type);
        return (
          <fieldset key={index} className="parameter" aria-label={`Parameter ${name}`}>
            <div className="parameter-head">
              <DraftField
                label="Parameter name"
                className="mono"
                value={name}
                problemWith={problemWith}
                onChange={onChange && ((text) => set({ ...parameter, name: text }))}
              />
              <select
                aria-label="Type"
                value={listedType ?? ''}
                disabled={!onChange}
                onChange={({ target }) => setKeyword('type', target.value)}
              >
                {!listedType && <option value="">see JSON</option>}
                {parameterTypes.map((listed) => (
                  <option key={listed}>{listed}</option>
                ))}
              </select>
              <label className="check">
                <input
                  type="checkbox"
                  checked={required}
                  disabled={!onChange}
                  onChange={({ target }) => set({ ...parameter, required: target.checked })}
                />
                Required
              </label>
              {onChange && (
                <RemoveButton
                  what={`parameter ${name}`}
                  onClick={() => setAll(parameters.toSpliced(index, 1))}
                />
              )}
            </div>
            <ProseField
              label="Parameter description"
              placeholder={onChange ? 'What goes here, and in what form' : 'No description'}
              value={typeof description === 'string' ? description : ''}
              quotes={quotes}
              onChange={onChange && ((text) => setKeyword('description', text || undefined))}
            />
            {hasSimpleEnum(parameter) && (onChange || Array.isArray(values)) && (
              <div className="parameter-values">
                <span className="muted">enum</span>
                <DraftField
                  label="Allowed values (enum)"
                  placeholder="Allowed values, with commas between"
                  value={Array.isArray(values) ? values.join(', ') : ''}
                  onChange={onChange && ((text) => setKeyword('enum', enumFrom(text, type)))}
                />
              </div>
            )}
          </fieldset>
        );
      })}
      {onChange && (
        <p>
          <button
            type="button"
            className="button small quiet"
            onClick={() =>
              setAll([
                ...parameters,
                { name: unusedName('parameter', parameters), required: false, schema: { type: 'string' } },
              ])
            }
          >
            Add a parameter
          </button>
        </p>
      )}
    </div>
  );
}
