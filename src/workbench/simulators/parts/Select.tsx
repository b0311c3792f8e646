import { type ReactElement, useId } from 'react';

interface Props<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  onChange(value: Value): void;
  textOf?: (value: Value) => string;
}

export function Select<Value>({
  label,
  options,
  value,
  onChange,
  textOf = String,
}: Props<Value>): ReactElement {
  const id = useId();
  const distinct = [...new Set([...options, value])];
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={({ target }) => onChange(distinct[target.selectedIndex] as Value)}
      >
        {distinct.map((option) => (
          <option key={String(option)} value={String(option)}>
            {textOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
