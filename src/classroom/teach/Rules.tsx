import { type ReactElement, useState } from 'react';
import type { Assignment } from '../assignment/assignment.ts';
import { type Due, deadlineOf, describeDue, dueSchema, localZone } from '../assignment/due.ts';
import { resubmissionRules } from '../grading/resubmissions.ts';
import { Field, NumberInput, Tick } from '../ui/Field.tsx';

interface Props {
  assignment: Assignment;
  onChange(fields: Partial<Assignment>): void;
}

const oddities = {
  skipped: 'The clocks go forward past that time, so it is read as the hour after.',
  repeated: 'The clocks go back then, so that time comes twice. The later one counts.',
};

const help = [
  ['feedback', 'Feedback', 'Marks and reasons as they work. An answer is final once it is checked.'],
  ['hints', 'Hints', 'A lab’s stepped hints.'],
  ['solutions', 'Solutions', 'When this is off, your own labs are shared without theirs.'],
] as const;

function dueHint(due: Due | undefined): string {
  if (!due) return 'Optional. Late work is flagged, and loses no marks.';
  const { oddity } = deadlineOf(due);
  return `${describeDue(due, localZone())}. ${oddity ? oddities[oddity] : ''}`;
}

function DueFields({ assignment: { due }, onChange }: Props): ReactElement {
  // What is half typed is no date yet, and must not be wiped from under the cursor.
  const [typed, setTyped] = useState<Due>();
  const shown = due ?? typed ?? { local: '', zone: localZone() };
  const zones = [...new Set([shown.zone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();

  function change(fields: Partial<Due>): void {
    setTyped({ ...shown, ...fields });
    onChange({ due: dueSchema.safeParse({ ...shown, ...fields }).data });
  }

  return (
    <div className="columns">
      <Field label="Due" hint={dueHint(due)}>
        {(ties) => (
          <input
            {...ties}
            type="datetime-local"
            max="9999-12-31T23:59"
            value={shown.local}
            onChange={({ target }) => change({ local: target.value })}
          />
        )}
      </Field>
      <Field label="Time zone" hint="Learners elsewhere also see their own time.">
        {(ties) => (
          <select {...ties} value={shown.zone} onChange={({ target }) => change({ zone: target.value })}>
            {zones.map((zone) => (
              <option key={zone} value={zone}>
                {zone.replaceAll('_', ' ')}
              </option>
            ))}
          </select>
        )}
      </Field>
    </div>
  );
}

export function Rules({ assignment, onChange }: Props): ReactElement {
  const { passMark, resubmissions, shows } = assignment;
  return (
    <section className="stack" aria-labelledby="rules">
      <h2 id="rules">Rules</h2>
      <DueFields assignment={assignment} onChange={onChange} />
      <div className="columns">
        <Field label="Pass mark (%)">
          {(ties) => (
            <NumberInput
              {...ties}
              min={0}
              max={100}
              value={passMark}
              onChange={(value) => onChange({ passMark: value })}
            />
          )}
        </Field>
        <Field label="If a learner hands in twice">
          {(ties) => (
            <select
              {...ties}
              value={resubmissions}
              onChange={({ target }) =>
                onChange({ resubmissions: target.value as Assignment['resubmissions'] })
              }
            >
              {Object.entries(resubmissionRules).map(([rule, text]) => (
                <option key={rule} value={rule}>
                  {text}
                </option>
              ))}
            </select>
          )}
        </Field>
      </div>
      <fieldset className="stack tight">
        <legend className="class-legend">Learners see</legend>
        {help.map(([name, label, hint]) => (
          <Tick
            key={name}
            hint={hint}
            checked={shows[name]}
            onChange={(isOn) => onChange({ shows: { ...shows, [name]: isOn } })}
          >
            {label}
          </Tick>
        ))}
      </fieldset>
      <p className="muted small">
        These settings tidy the screen, and hide nothing from a learner who looks: the course’s answers are
        public. Set high-stakes tests in your LMS.
      </p>
    </section>
  );
}
