import type { ReactElement, ReactNode } from 'react';
import { Checkbox } from './Checkbox.tsx';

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
    <fieldset className="field">
      <legend>{legend}</legend>
      {options.map(([value, label]) => (
        <Checkbox key={value} checked={chosen.includes(value)} onChange={(on) => toggle(value, on)}>
          {label}
        </Checkbox>
      ))}
    </fieldset>
  );
}
