import type { ReactElement } from 'react';
import { runRecovery } from '../../../../sandbox/errors/recovery.ts';
import { categories, MAX_ATTEMPTS, type Recovery } from '../../../../sandbox/errors/schema.ts';
import { CheckList } from '../parts/CheckList.tsx';
import { Mark } from '../parts/Mark.tsx';
import { Select } from '../parts/Select.tsx';
import { Sequence } from '../parts/Sequence.tsx';

type Policy = Recovery['policy'];

interface Props {
  recovery: Recovery;
  disabled: boolean;
  onChange(policy: Policy): void;
}

const reportOptions: [Policy['report'][number], string][] = [
  ['findings', 'What it found'],
  ['gaps', 'Which sources failed'],
  ['category', 'The kind of each failure'],
  ['attempts', 'How often it tried each'],
  ['alternatives', 'Other places to look'],
];

export function RecoveryView({ recovery, disabled, onChange }: Props): ReactElement {
  const { policy } = recovery;
  const { goals, messages } = runRecovery(recovery);
  const update = (change: Partial<Policy>): void => onChange({ ...policy, ...change });
  return (
    <div className="halves">
      <fieldset className="stack card" disabled={disabled} aria-label="The subagent's policy">
        <CheckList
          legend="Retry these failures"
          options={categories.map((category) => [category, category])}
          chosen={policy.retryOn}
          onChange={(retryOn) => update({ retryOn })}
        />
        <Select
          label="Attempts for each source, at most"
          options={Array.from({ length: MAX_ATTEMPTS }, (_, index) => index + 1)}
          value={policy.maxAttempts}
          onChange={(maxAttempts) => update({ maxAttempts })}
        />
        <Select
          label="When a source fails for good"
          options={['stop', 'continue'] as const}
          textOf={(value) => (value === 'stop' ? 'Stop' : 'Carry on with the rest')}
          value={policy.onFailure}
          onChange={(onFailure) => update({ onFailure })}
        />
        <CheckList
          legend="The report holds"
          options={reportOptions}
          chosen={policy.report}
          onChange={(report) => update({ report })}
        />
      </fieldset>
      <div>
        <ul className="plain stack tight marked-list small" aria-label="Consequences" aria-live="polite">
          {Object.entries(goals).map(([goal, { met, text }]) => (
            <li key={goal}>
              <Mark met={met} />
              {text}
            </li>
          ))}
        </ul>
        <Sequence label="The subagent's run" messages={messages} />
      </div>
    </div>
  );
}
