import { type ReactElement, useState } from 'react';
import type { BuiltInCall } from '../../../../sandbox/builtins/schema.ts';
import { Checkbox } from '../parts/Checkbox.tsx';
import { Select } from '../parts/Select.tsx';
import { TextField } from '../parts/TextField.tsx';
import { fieldsFor, flagDefault, type InputField, withValue } from './fields.ts';

interface Props {
  call: BuiltInCall;
  /** The id of a `datalist` of the repository's paths. */
  paths: string;
  onChange(call: BuiltInCall): void;
}

function Control({ field, call, paths, onChange }: Props & { field: InputField }): ReactElement {
  const { name, control, choices } = field;
  const value = call.input[name];
  const set = (changed: unknown): void => onChange(withValue(call, field, changed));
  if (control === 'flag') {
    return (
      <Checkbox
        checked={Boolean(value ?? flagDefault(field))}
        onChange={(on) => set(on === flagDefault(field) ? '' : on)}
      >
        <span className="mono">{name}</span>
      </Checkbox>
    );
  }
  if (control === 'number') {
    return (
      <label className="field">
        <span>{name}</span>
        <input
          type="number"
          min={0}
          value={String(value ?? '')}
          onChange={({ target }) => set(target.value && target.valueAsNumber)}
        />
      </label>
    );
  }
  if (control === 'choice') {
    return (
      <Select
        label={name}
        options={choices}
        value={String(value ?? choices[0])}
        onChange={(choice) => set(choice === choices[0] ? '' : choice)}
      />
    );
  }
  return (
    <TextField
      label={name}
      multiline={control === 'lines'}
      list={name === 'file_path' ? paths : undefined}
      value={String(value ?? '')}
      onChange={set}
    />
  );
}

export function CallFields(props: Props): ReactElement {
  const fields = fieldsFor(props.call.tool);
  const rarer = fields.filter(({ common }) => !common);
  const [startsOpen] = useState(rarer.some(({ name }) => name in props.call.input));
  const control = (field: InputField): ReactElement => <Control key={field.name} field={field} {...props} />;
  return (
    <>
      <div className={props.call.tool === 'Grep' ? 'columns field-grid builtins-search' : 'stack tight'}>
        {fields.filter(({ common }) => common).map(control)}
      </div>
      {rarer.length > 0 && (
        <details open={startsOpen}>
          <summary>More parameters</summary>
          <div className="columns field-grid">
            {rarer.filter(({ control }) => control !== 'flag').map(control)}
          </div>
          <div className="row">{rarer.filter(({ control }) => control === 'flag').map(control)}</div>
        </details>
      )}
    </>
  );
}
