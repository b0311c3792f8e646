import { type ReactElement, useState } from 'react';
import { isSame } from '../../../sandbox/labs/edits.ts';
import { Dialog } from '../../workbench/parts/Dialog.tsx';
import { Icon } from '../../workbench/parts/Icon.tsx';
import { RemoveButton } from '../../workbench/parts/RemoveButton.tsx';
import { type Item, itemKey, MOST_ITEMS, MOST_POINTS, ownLabOf, pointsOf } from '../assignment/assignment.ts';
import { itemOf, itemOfLab, withItemMoved, withItems, withoutItem } from '../assignment/compose.ts';
import { type ListedItem, listItems } from '../assignment/materials.ts';
import { contentsOf } from '../assignment/size.ts';
import { finishedLab } from '../builder/draft.ts';
import { NumberInput } from '../ui/Field.tsx';
import { DrawForm } from './DrawForm.tsx';
import { Picker } from './Picker.tsx';
import type { PartsProps } from './parts-props.ts';

const adders = {
  lesson: 'Add lessons',
  lab: 'Add labs',
  draw: 'Draw questions',
  question: 'Pick questions',
} as const;

/** The item as it would be if it were added today, when that differs. */
function newerVersion({ item, listing, hasChanged }: ListedItem, { labs }: PartsProps): Item | undefined {
  if (hasChanged && listing) return itemOf(listing, pointsOf(item));
  const draft = labs.find(({ lab, isProved }) => isProved && lab.id === ownLabOf(item)?.id);
  const lab = draft && finishedLab(draft.lab);
  return lab && !isSame(lab, ownLabOf(item)) ? itemOfLab(lab, pointsOf(item)) : undefined;
}

function PartRow({
  listed,
  index,
  ...props
}: PartsProps & { listed: ListedItem; index: number }): ReactElement {
  const { items, onChange } = props;
  const { item, label, listing } = listed;
  const newer = newerVersion(listed, props);
  const facts = [
    label,
    listing?.task && `Task ${listing.task}`,
    ownLabOf(item) && 'your own',
    item.kind === 'question' && item.id,
  ];
  return (
    <li>
      <span>
        <span className="muted small class-hint">{facts.filter(Boolean).join(' · ')}</span>
        {listing?.title ?? item.id}{' '}
        {!listing && <span className="badge bad">No longer in the course: it will not count</span>}
        {newer && (
          <span className="row small">
            <span className="badge warn">Changed since you added it</span>
            <button type="button" className="link-button" onClick={() => onChange(withItems(items, [newer]))}>
              Use the new version
            </button>
          </span>
        )}
      </span>
      <span className="teach-controls">
        {item.kind !== 'lesson' && (
          <span className="muted small">
            <NumberInput
              aria-label={`Points for ${label}`}
              min={0}
              max={MOST_POINTS}
              value={item.points}
              onChange={(points) => onChange(withItems(items, [{ ...item, points }]))}
            />{' '}
            points
          </span>
        )}
        {(['up', 'down'] as const).map((way) => (
          <button
            key={way}
            type="button"
            className={`icon-button teach-${way}`}
            aria-label={`Move ${label} ${way}`}
            disabled={index === (way === 'up' ? 0 : items.length - 1)}
            onClick={() => onChange(withItemMoved(items, index, index + (way === 'up' ? -1 : 1)))}
          >
            <Icon name="chevron" />
          </button>
        ))}
        <RemoveButton what={label} onClick={() => onChange(withoutItem(items, itemKey(item)))} />
      </span>
    </li>
  );
}

export function Parts(props: PartsProps): ReactElement {
  const { items, library } = props;
  const [adding, setAdding] = useState<keyof typeof adders>();
  const close = (): void => setAdding(undefined);

  return (
    <section className="stack" aria-labelledby="parts">
      <h2 id="parts">What to do</h2>
      <p className="row">
        {(Object.keys(adders) as (keyof typeof adders)[]).map((adder) => (
          <button key={adder} type="button" className="button" onClick={() => setAdding(adder)}>
            {adders[adder]}
          </button>
        ))}
      </p>
      {items.length === 0 && (
        <p className="notice">
          Nothing yet. One lab and five drawn questions make about twenty minutes of work.
        </p>
      )}
      {items.length === MOST_ITEMS && (
        <p className="notice warn">An assignment holds at most {MOST_ITEMS} parts.</p>
      )}
      <ol className="plain class-rows" aria-label="Parts" hidden={items.length === 0}>
        {listItems(items, library).map((listed, index) => (
          <PartRow key={itemKey(listed.item)} {...props} listed={listed} index={index} />
        ))}
      </ol>
      {adding && (
        <Dialog title={adders[adding]} onClose={close}>
          {adding === 'draw' ? (
            <DrawForm {...props} onDone={close} />
          ) : (
            <>
              <Picker {...props} kind={adding} />
              <p className="row spread teach-done">
                <span className="muted small" role="status">
                  In the assignment: {contentsOf(items).toLowerCase()}
                </span>
                <button type="button" className="button primary" onClick={close}>
                  Done
                </button>
              </p>
            </>
          )}
        </Dialog>
      )}
    </section>
  );
}
