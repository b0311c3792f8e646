import { type ReactElement, type ReactNode, useId, useState } from 'react';
import './classroom.css';

interface FieldProps {
  label: string;
  hint?: ReactNode;
  /** Gives the control the attributes that tie it to the label and the hint. */
  children(ties: { id: string; 'aria-describedby'?: string }): ReactNode;
}

export function Field({ label, hint, children }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <span id={`${id}-hint`} className="muted small">
          {hint}
        </span>
      )}
    </div>
  );
}

interface TextProps extends Omit<FieldProps, 'children'> {
  value: string;
  onChange(value: string): void;
  /** Makes it a text area. */
  rows?: number;
  maxLength?: number;
  placeholder?: string;
  autoComplete?: string;
  required?: boolean;
}

export function TextField({ label, hint, onChange, ...control }: TextProps): ReactElement {
  const Tag = control.rows ? 'textarea' : 'input';
  return (
    <Field label={label} hint={hint}>
      {(ties) => <Tag {...ties} {...control} onChange={({ target }) => onChange(target.value)} />}
    </Field>
  );
}

interface NumberProps {
  value: number;
  onChange(value: number): void;
  min: number;
  max: number;
  step?: number | 'any';
  id?: string;
  'aria-label'?: string;
}

/** Passes on usable numbers only. What is half typed stays in the box until it loses the focus. */
export function NumberInput({ value, onChange, step = 'any', ...input }: NumberProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...input}
      type="number"
      className="class-number"
      required
      step={step}
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.validity.valid) onChange(target.valueAsNumber);
      }}
    />
  );
}

interface TickProps {
  checked: boolean;
  onChange(checked: boolean): void;
  disabled?: boolean;
  hint?: ReactNode;
  children: ReactNode;
}

export function Tick({ onChange, hint, children, ...input }: TickProps): ReactElement {
  return (
    <label className="class-tick">
      <input {...input} type="checkbox" onChange={({ target }) => onChange(target.checked)} />
      <span>
        {children} {hint && <span className="muted small class-hint">{hint}</span>}
      </span>
    </label>
  );
}

/** The list with the value in it, or without. */
export const ticked = (list: string[], value: string, isIn: boolean): string[] =>
  isIn ? [...new Set([...list, value])] : list.filter((other) => other !== value);
