import { type ReactElement, useState } from 'react';
import { groupBy } from '../../../sandbox/group-by.ts';
import { Loading } from '../../components/Loading.tsx';
import { useData } from '../../components/use-data.ts';
import { href } from '../../site.ts';
import { keyOf } from '../../study/question/mark.ts';
import { QuestionForm } from '../../study/question/QuestionForm.tsx';
import type { ShownQuestion } from '../../study/question/types.ts';
import { type Item, itemKey } from '../assignment/assignment.ts';
import { assignable, itemOf, itemOfLab, withItems, withoutItem } from '../assignment/compose.ts';
import type { Listing } from '../assignment/library.ts';
import { listingOfLab } from '../assignment/materials.ts';
import { finishedLab } from '../builder/draft.ts';
import { TextField, Tick } from '../ui/Field.tsx';
import type { PartsProps } from './parts-props.ts';

interface Offer {
  group: string;
  listing: Listing;
  item: Item;
  hint: string;
  isBarred?: boolean;
}

const LEVELS = ['', 'easier', 'middling', 'harder'];

function offersOf({ library, labs }: PartsProps, kind: Item['kind']): Offer[] {
  const own = (kind === 'lab' ? labs : []).map(({ lab, isProved }) => ({
    group: 'Your labs',
    listing: listingOfLab(lab),
    item: itemOfLab(finishedLab(lab)),
    hint: isProved ? `${lab.minutes} min` : 'Open it in the lab builder, and prove it first.',
    isBarred: !isProved,
  }));
  const shipped = assignable(library, kind).map((listing) => {
    const task = library.tasks.find(({ id }) => id === listing.task);
    const question = kind === 'question' ? library.questions.find(({ id }) => id === listing.id) : undefined;
    const facts = question
      ? [question.id, LEVELS[question.difficulty], question.frame === 'today' && 'the product today']
      : [`${listing.minutes} min`, listing.summary];
    return {
      group: task ? `${task.id} ${task.title}` : 'Primer and beyond the exam',
      listing,
      item: itemOf(listing),
      hint: facts.filter(Boolean).join(' · '),
    };
  });
  return [...own, ...shipped.sort((a, b) => a.group.localeCompare(b.group, 'en', { numeric: true }))];
}

function WholeQuestion({ id }: { id: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { data, hasFailed } = useData<ShownQuestion>(isOpen ? `questions/${id}` : undefined);
  return (
    <details className="teach-whole" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="small">Read it, with the answer</summary>
      {data && <QuestionForm question={data} seed="" answered={keyOf(data.options)} compact />}
      {hasFailed && <Loading hasFailed />}
    </details>
  );
}

export function Picker({ kind, ...props }: PartsProps & { kind: Item['kind'] }): ReactElement {
  const { items, onChange } = props;
  const [filter, setFilter] = useState('');
  const chosen = new Set(items.map(itemKey));
  const offers = offersOf(props, kind).filter(({ group, listing, hint }) =>
    `${group} ${listing.title} ${hint}`.toLowerCase().includes(filter.trim().toLowerCase()),
  );

  return (
    <>
      <TextField
        label="Filter"
        placeholder="A word, or a task statement such as 2.3"
        value={filter}
        onChange={setFilter}
      />
      {offers.length === 0 && <p className="muted">Nothing matches. Try fewer words.</p>}
      {[...groupBy(offers, ({ group }) => group)].map(([group, own]) => (
        <fieldset key={group} className="stack tight">
          <legend className="eyebrow class-legend">{group}</legend>
          {own.map(({ listing, item, hint, isBarred }) => (
            <div key={listing.id}>
              <Tick
                hint={hint}
                checked={chosen.has(itemKey(item))}
                disabled={isBarred && !chosen.has(itemKey(item))}
                onChange={(isIn) =>
                  onChange(isIn ? withItems(items, [item]) : withoutItem(items, itemKey(item)))
                }
              >
                {listing.title}
              </Tick>
              {kind === 'question' && <WholeQuestion id={listing.id} />}
            </div>
          ))}
        </fieldset>
      ))}
      {kind === 'lab' && (
        <p>
          <a href={href('teach/lab/')}>Write a lab of your own</a>
        </p>
      )}
    </>
  );
}
