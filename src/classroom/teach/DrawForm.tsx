import { type ReactElement, useMemo, useState } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { MOST_ITEMS } from '../assignment/assignment.ts';
import { drawQuestions, withItems } from '../assignment/compose.ts';
import { Field, NumberInput, Tick, ticked } from '../ui/Field.tsx';
import type { PartsProps } from './parts-props.ts';

export function DrawForm({
  items,
  onChange,
  library,
  onDone,
}: PartsProps & { onDone(): void }): ReactElement {
  const [request, setRequest] = useState({
    tasks: library.tasks.map(({ id }) => id),
    count: 5,
    withToday: false,
  });
  const drawn = useMemo(() => drawQuestions(library, items, request, Math.random), [library, items, request]);

  function add(): void {
    onChange(withItems(items, drawn));
    onDone();
  }

  return (
    <>
      <p>
        The draw is spread over the task statements that you tick, and every learner gets the same questions.
        Those held back for mock exams are never drawn.
      </p>
      <fieldset className="stack tight">
        <legend className="class-legend">Task statements</legend>
        {library.tasks.map(({ id, title }) => (
          <Tick
            key={id}
            checked={request.tasks.includes(id)}
            onChange={(isIn) => setRequest({ ...request, tasks: ticked(request.tasks, id, isIn) })}
          >
            {id} {title}
          </Tick>
        ))}
      </fieldset>
      <Field label="How many">
        {(ties) => (
          <NumberInput
            {...ties}
            min={1}
            max={MOST_ITEMS}
            step={1}
            value={request.count}
            onChange={(count) => setRequest({ ...request, count })}
          />
        )}
      </Field>
      <Tick
        checked={request.withToday}
        onChange={(withToday) => setRequest({ ...request, withToday })}
        hint="The exam does not ask these."
      >
        Include questions on the product today
      </Tick>
      <p className="row">
        <button type="button" className="button primary" disabled={drawn.length === 0} onClick={add}>
          Add {counted(drawn.length, 'question')}
        </button>
        <span className="muted small" role="status">
          {drawn.length < request.count && 'There are no more to draw. Tick more task statements.'}
        </span>
      </p>
    </>
  );
}
