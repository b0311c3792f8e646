import type { ReactElement } from 'react';
import type { LabCheck } from '../../../sandbox/labs/lab.ts';
import { uniqueId } from '../../storage/unique-id.ts';
import { RemoveButton } from '../../workbench/parts/RemoveButton.tsx';
import { Field, NumberInput, TextField } from '../ui/Field.tsx';
import { checkFrom, checkMenu } from './check-menu.ts';
import { ParamFields } from './ParamFields.tsx';
import type { StepProps } from './step-props.ts';

const HEAVIEST = 100;

export function ChecksStep({ lab, onChange }: StepProps): ReactElement {
  const { checks } = lab;
  const setChecks = (changed: LabCheck[]): void => onChange({ ...lab, checks: changed });
  const unused =
    lab.simulator === 'selection'
      ? checkMenu.filter(({ kind }) => !checks.some((check) => check.kind === kind))
      : [];

  return (
    <div className="builder-pair">
      <div className="stack">
        <p>A repair passes when it meets every check. Its score is the weighted share that it meets.</p>
        <ol className="plain stack" aria-label="Checks">
          {checks.map((check, index) => {
            const change = (fields: Partial<LabCheck>): void =>
              setChecks(checks.with(index, { ...check, ...fields }));
            return (
              <li key={check.id} className="card stack">
                <div className="builder-check">
                  <TextField
                    label="Check"
                    hint={checkMenu.find(({ kind }) => kind === check.kind)?.help}
                    value={check.title}
                    onChange={(title) => change({ title })}
                  />
                  <Field label="Weight">
                    {(ties) => (
                      <NumberInput
                        {...ties}
                        min={0.1}
                        max={HEAVIEST}
                        value={check.weight}
                        onChange={(weight) => change({ weight })}
                      />
                    )}
                  </Field>
                  {checks.length > 1 && (
                    <RemoveButton
                      what={`the check ${check.title}`}
                      onClick={() => setChecks(checks.toSpliced(index, 1))}
                    />
                  )}
                </div>
                <ParamFields lab={lab} check={check} onChange={(params) => change({ params })} />
                <TextField
                  label="What it teaches"
                  rows={2}
                  value={check.principle}
                  onChange={(principle) => change({ principle })}
                />
              </li>
            );
          })}
        </ol>
      </div>
      {unused.length > 0 && (
        <section className="stack tight" aria-labelledby="more-checks">
          <h2 id="more-checks" className="card-title">
            More checks
          </h2>
          <ul className="plain class-rows">
            {unused.map((item) => (
              <li key={item.kind}>
                <span>
                  {item.title} <span className="muted small class-hint">{item.help}</span>
                </span>
                <button
                  type="button"
                  className="button small"
                  aria-label={`Add: ${item.title}`}
                  onClick={() => setChecks([...checks, checkFrom(item, lab.starter, uniqueId())])}
                >
                  Add
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
