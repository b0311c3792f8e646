import type { ComponentProps, ReactElement } from 'react';
import { Html } from '../../components/Html.tsx';
import type { QuestionForm } from './QuestionForm.tsx';
import type { ShownOption } from './types.ts';

interface Props extends Pick<ComponentProps<typeof QuestionForm>, 'answered' | 'held'> {
  option: ShownOption;
  number: number;
  multiple: boolean;
}

const toggled = (ids: string[], id: string): string[] =>
  ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];

export function OptionRow({ option, number, multiple, answered, held }: Props): ReactElement {
  const { id } = option;
  const struck = held?.struck ?? [];
  const choice = held
    ? {
        checked: held.chosen.includes(id),
        onChange: () => held.onChoose(multiple ? toggled(held.chosen, id) : [id]),
      }
    : {
        defaultChecked: answered?.includes(id),
        disabled: Boolean(answered),
        'data-correct': option.correct || undefined,
      };

  return (
    <div className={struck.includes(id) ? 'option struck' : 'option'}>
      <label>
        <input type={multiple ? 'checkbox' : 'radio'} name="option" value={id} {...choice} />
        <Html as="span" html={option.text} />
      </label>
      {held?.onStrike && (
        <button
          type="button"
          className="button quiet small"
          aria-label={`Strike out option ${number}`}
          aria-pressed={struck.includes(id)}
          onClick={() => held.onStrike?.(toggled(struck, id))}
        >
          <s>Strike</s>
        </button>
      )}
      {!held && (
        <p className="option-why if-marked">
          <strong>
            {option.correct ? '✓ Correct' : '✗ Wrong here'}
            <span className="if-chosen">, and your choice</span>.
          </strong>{' '}
          <Html as="span" html={option.why} />
        </p>
      )}
    </div>
  );
}
