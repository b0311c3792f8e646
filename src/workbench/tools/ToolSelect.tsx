import { type ReactElement, useState } from 'react';
import type { ToolDefinition } from '../../../sandbox/tools/definition.ts';

interface Props {
  label: string;
  tools: ToolDefinition[];
  value: string;
  onChange(value: string): void;
  /** Choices that come before the tools, as text by value. */
  others?: Record<string, string>;
  disabled?: boolean;
}

/** A longer list is built only while the control is in use, so that it costs nothing on each keystroke. */
const ALWAYS_LISTED = 200;

export function ToolSelect({ label, tools, value, onChange, others = {}, disabled }: Props): ReactElement {
  const [isInUse, setInUse] = useState(false);
  const listed =
    isInUse || tools.length <= ALWAYS_LISTED ? tools : tools.filter(({ name }) => name === value);
  const names = new Set(listed.map(({ name }) => name));
  return (
    <select
      aria-label={label}
      value={value}
      disabled={disabled}
      onChange={({ target }) => onChange(target.value)}
      onPointerDown={() => setInUse(true)}
      onFocus={() => setInUse(true)}
      onBlur={() => setInUse(false)}
    >
      {Object.entries(others).map(([other, text]) => (
        <option key={other} value={other}>
          {text}
        </option>
      ))}
      {!names.has(value) && !Object.hasOwn(others, value) && (
        <option value={value}>{value} (no such tool)</option>
      )}
      {[...names].map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}
