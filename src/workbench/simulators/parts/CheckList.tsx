import type { ReactElement, ReactNode } from 'react';

interface Props<Value extends string> {
  legend: string;
  options: [Value, ReactNode][];
  chosen: Value[];
  onChange(chosen: Value[]): void;
}

export function CheckList<Value extends string>({
  legend,
  options,
  chosen,
  onChange,
}: Props<Value>): ReactElement {
  const toggle = (value: Value, on: boolean): void =>
    onChange(options.map(([each]) => each).filter((each) => (each === value ? on : chosen.includes(each))));
  return (
    <fieldset className="check-list">
      <legend>{legend}</legend>
      {options.map(([value, label]) => (
        <label key={value} className="check small">
          <input
            type="checkbox"
            checked={chosen.includes(value)}
            onChange={({ target }) => toggle(value, target.checked)}
          />
          <span>{label}</span>
        </label>
      ))}
    </fieldset>
  );
}
