import { type ReactElement, useState } from 'react';
import { download } from '../../components/download.ts';
import { Dialog } from '../../workbench/parts/Dialog.tsx';
import { localZone, timeIn } from '../assignment/due.ts';
import { type Override, withOverrides } from '../grading/adjustments.ts';
import { feedbackName, feedbackPage } from '../grading/feedback.ts';
import { handedInAt } from '../grading/resubmissions.ts';
import type { Learner } from '../grading/results.ts';
import { readTotal } from '../sheets/read-points.ts';
import { Field, TextField } from '../ui/Field.tsx';
import { Problem } from '../ui/Problem.tsx';
import { useAction } from '../ui/use-action.ts';
import { LearnerWork } from './LearnerWork.tsx';
import type { ResultsProps } from './results-props.ts';

type Props = ResultsProps & { learner: Learner };

const override = ({ adjust, learner }: Props, change: Omit<Override, 'learner'>): void =>
  adjust((now) => withOverrides(now, [{ learner: learner.key, ...change }]));

function OverrideForm(props: Props): ReactElement {
  const { learner, results } = props;
  const [typed, setTyped] = useState(String(learner.override?.points ?? ''));
  const action = useAction();
  const readTyped = (): number | undefined =>
    typed.trim() ? readTotal(typed, 'Override', results.possible) : undefined;

  return (
    <form
      className="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        void action.run(() => override(props, { points: readTyped() }));
      }}
    >
      <Field
        label="Override the total"
        hint={`They earned ${learner.earned.points}. Leave it empty to keep that.`}
      >
        {(ties) => (
          <div className="row">
            <input
              {...ties}
              className="class-number"
              inputMode="decimal"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            <button type="submit" className="button small">
              Set the total
            </button>
          </div>
        )}
      </Field>
      <Problem text={action.problem} />
      <TextField
        label="Comment"
        hint="Saved as you type. The learner sees it in their feedback."
        rows={2}
        value={learner.override?.comment ?? ''}
        onChange={(comment) => override(props, { comment })}
      />
    </form>
  );
}

function RosterPlace(props: Props): ReactElement | null {
  const { person, flags, override: chosen } = props.learner;
  const isDoubtful =
    chosen?.rosterId || flags.some(({ kind }) => kind === 'unmatched' || kind === 'check-match');
  if (!props.results.roster || !isDoubtful) return null;
  const people = [...(person ? [person] : []), ...props.results.missing].filter(({ id }) => id);
  return (
    <Field label="Who they are on the roster">
      {(ties) => (
        <select
          {...ties}
          value={chosen?.rosterId ?? ''}
          onChange={({ target }) => override(props, { rosterId: target.value || undefined })}
        >
          <option value="">Match by id or name</option>
          {people.map(({ id, name }, index) => (
            <option key={index} value={id}>
              {name} ({id})
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function LearnerDialog({ onClose, ...props }: Props & { onClose(): void }): ReactElement {
  const { learner, results } = props;
  const { name, id, score, flags, file } = learner;
  return (
    <Dialog title={name} onClose={onClose}>
      <div className="stack tight">
        <p role="status">
          <b>
            {score.points} of {score.possible} points, {score.percent}%:{' '}
            {score.passed ? 'passed' : 'not passed'}.
          </b>
        </p>
        <p className="muted small class-lines">
          Id {id}. Handed in on{' '}
          {timeIn(handedInAt(learner), results.materials.assignment.due?.zone ?? localZone())}, by their own
          clock, as {file}.
        </p>
      </div>
      {flags.length > 0 && (
        <ul className="plain notice warn class-lines">
          {flags.map(({ text }) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      )}
      <RosterPlace {...props} />
      <OverrideForm {...props} />
      <p>
        <button
          type="button"
          className="button small"
          onClick={() => download(feedbackName(learner), feedbackPage(learner, results), 'text/html')}
        >
          Save their feedback
        </button>
      </p>
      <LearnerWork learner={learner} parts={results.materials.parts} />
    </Dialog>
  );
}
