import { type ReactElement, useState } from 'react';
import type { z } from '../../../../sandbox/zod.ts';
import { JsonField } from '../../editor/JsonField.tsx';

interface Props<Setup> {
  value: Setup;
  schema: z.ZodType<Setup>;
  onChange(value: Setup): void;
}

/** Free play's way to change what the forms do not reach. The editor loads only once it is opened. */
export function ScenarioEditor<Setup>(props: Props<Setup>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="small">Edit the whole scenario as JSON</summary>
      {isOpen && <JsonField label="The scenario" {...props} />}
    </details>
  );
}
