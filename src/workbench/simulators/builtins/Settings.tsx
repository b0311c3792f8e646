import type { ReactElement } from 'react';
import type { BuiltinsSetup } from '../../../../sandbox/builtins/schema.ts';
import { Checkbox } from '../parts/Checkbox.tsx';
import { TextField } from '../parts/TextField.tsx';

interface Props {
  setup: BuiltinsSetup;
  onChange(changes: Partial<BuiltinsSetup>): void;
}

export function Settings({ setup, onChange }: Props): ReactElement {
  return (
    <details>
      <summary>Model and permission rules</summary>
      <div className="stack tight">
        <Checkbox checked={setup.mustReadFirst} onChange={(mustReadFirst) => onChange({ mustReadFirst })}>
          A file must be read before it is changed, as with Opus 4.6, Haiku 4.5 and older models
        </Checkbox>
        <TextField
          label="disallowedTools, one rule a line"
          multiline
          value={setup.disallowedTools.join('\n')}
          onChange={(text) => onChange({ disallowedTools: text.split('\n') })}
        />
      </div>
    </details>
  );
}
