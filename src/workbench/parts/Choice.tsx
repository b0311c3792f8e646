import type { ReactElement } from 'react';
import './parts.css';

interface Props<Value extends string> {
  label: string;
  /** The text of each button, by value. */
  options: Partial<Record<Value, string>>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
  disabled?: boolean;
}

/** A few joined buttons, of which one is pressed. */
export function Choice<Value extends string>({
  label,
  options,
  value,
  onChange,
  disabled,
}: Props<Value>): ReactElement {
  return (
    <fieldset className="segmented" aria-label={label} disabled={disabled}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}
