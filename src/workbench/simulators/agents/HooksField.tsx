import type { ReactElement } from 'react';
import { type Hook, hookDecisions, MAX_ITEMS } from '../../../../sandbox/agents/schema.ts';
import { Select } from '../parts/Select.tsx';
import { SmallButton } from '../parts/SmallButton.tsx';
import { TextField } from '../parts/TextField.tsx';

const newHook: Hook = { matcher: 'Bash', when: '', decision: 'deny', reason: '' };

export function HooksField({
  hooks,
  onChange,
}: {
  hooks: Hook[];
  onChange(hooks: Hook[]): void;
}): ReactElement {
  return (
    <div className="field">
      <span>PreToolUse hooks</span>
      {hooks.map((hook, index) => {
        const update = (change: Partial<Hook>): void => onChange(hooks.with(index, { ...hook, ...change }));
        return (
          <fieldset key={index} className="card columns field-grid" aria-label={`Hook ${index + 1}`}>
            <TextField label="Matcher" value={hook.matcher} onChange={(matcher) => update({ matcher })} />
            <TextField
              label="If the input contains"
              value={hook.when}
              placeholder="Anything"
              onChange={(when) => update({ when })}
            />
            <Select
              label="Decision"
              options={hookDecisions}
              value={hook.decision}
              onChange={(decision) => update({ decision })}
            />
            <TextField label="Reason" value={hook.reason} onChange={(reason) => update({ reason })} />
            <SmallButton quiet onClick={() => onChange(hooks.toSpliced(index, 1))}>
              Remove this hook
            </SmallButton>
          </fieldset>
        );
      })}
      <p>
        <SmallButton disabled={hooks.length >= MAX_ITEMS} onClick={() => onChange([...hooks, newHook])}>
          Add a hook
        </SmallButton>
      </p>
    </div>
  );
}
