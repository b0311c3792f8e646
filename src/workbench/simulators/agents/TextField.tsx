import type { ReactElement } from 'react';

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  onChange(value: string): void;
}

export function TextField({ label, onChange, ...input }: Props): ReactElement {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        {...input}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
