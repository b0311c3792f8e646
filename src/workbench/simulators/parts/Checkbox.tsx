import type { ReactElement, ReactNode } from 'react';

interface Props {
  checked: boolean;
  /** Without it, the box is disabled. */
  onChange?: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ checked, onChange, children }: Props): ReactElement {
  return (
    <label className="check small">
      <input
        type="checkbox"
        checked={checked}
        disabled={!onChange}
        onChange={({ target }) => onChange?.(target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
