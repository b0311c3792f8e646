import { type ReactElement, useState } from 'react';
import { Checkbox } from '../parts/Checkbox.tsx';
import { ListField } from './ListField.tsx';

interface Props {
  label: string;
  value: string[] | null;
  /** What leaving the option out gives. */
  omitted: string;
  onChange(value: string[] | null): void;
}

/** The `tools` option, where an omitted list and an empty one mean quite different things. */
export function ToolsField({ label, value, omitted, onChange }: Props): ReactElement {
  const [lastList, remember] = useState<string[]>([]);
  function omit(isOmitted: boolean): void {
    if (value) remember(value);
    onChange(isOmitted ? null : lastList);
  }
  return (
    <>
      <Checkbox checked={value === null} onChange={omit}>
        Omit <code>tools</code>, which gives {omitted}
      </Checkbox>
      {value && <ListField label={label} value={value} onChange={onChange} />}
    </>
  );
}
