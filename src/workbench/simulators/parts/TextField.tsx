import type { ReactElement } from 'react';
import './simulator.css';

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
  /** Lets the text hold line breaks, and grows with them. */
  multiline?: boolean;
  /** The id of a `datalist`. */
  list?: string;
  placeholder?: string;
}

/** A labelled field for text in which every character counts, so that no keyboard may correct it. */
export function TextField({ label, value, onChange, multiline, list, placeholder }: Props): ReactElement {
  const shared = {
    value,
    placeholder,
    className: 'mono',
    autoCapitalize: 'off',
    autoComplete: 'off',
    autoCorrect: 'off',
    spellCheck: false,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is a control.
    <label className="field exact-field">
      <span>{label}</span>
      {multiline ? (
        <textarea {...shared} rows={Math.min(value.split('\n').length, 24)} />
      ) : (
        <input {...shared} list={list} />
      )}
    </label>
  );
}
