import { type ReactElement, useState } from 'react';
import { groupBy } from '../../../sandbox/group-by.ts';
import { Field } from '../ui/Field.tsx';
import { Problem } from '../ui/Problem.tsx';
import { useAction } from '../ui/use-action.ts';
import type { Source } from './sources.ts';

interface Props<T> {
  label: string;
  sources: Source<T>[];
  button: string;
  isPrimary?: boolean;
  onChoose(value: T): unknown;
}

export function SourceSelect<T>({ label, sources, button, isPrimary, onChoose }: Props<T>): ReactElement {
  const [chosen, setChosen] = useState(0);
  const action = useAction();
  const source = sources[chosen];
  return (
    <div className="stack tight">
      <Field label={label}>
        {(ties) => (
          <div className="row">
            <select {...ties} value={chosen} onChange={({ target }) => setChosen(Number(target.value))}>
              {[...groupBy(sources.entries(), ([, { group }]) => group)].map(([group, own]) => (
                <optgroup key={group} label={group}>
                  {own.map(([index, { title }]) => (
                    <option key={index} value={index}>
                      {title}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
            <button
              type="button"
              className={isPrimary ? 'button primary' : 'button'}
              onClick={() => source && action.run(() => source.load().then(onChoose))}
            >
              {button}
            </button>
          </div>
        )}
      </Field>
      <Problem text={action.problem} />
    </div>
  );
}
