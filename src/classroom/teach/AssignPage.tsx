import type { ReactElement } from 'react';
import { InputError } from '../../../sandbox/input-error.ts';
import { href } from '../../site.ts';
import { OtherVersions } from '../../storage/OtherVersions.tsx';
import { uniqueId } from '../../storage/unique-id.ts';
import { type Assignment, LONGEST_TITLE } from '../assignment/assignment.ts';
import { newAssignment } from '../assignment/compose.ts';
import type { Library } from '../assignment/library.ts';
import { TextField } from '../ui/Field.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { fetchLibrary, fetchReady, queryValue } from '../ui/site-data.ts';
import { useKept } from '../ui/use-kept.ts';
import { editHref } from './addresses.ts';
import { Parts } from './Parts.tsx';
import { Rules } from './Rules.tsx';
import { Share } from './Share.tsx';
import { type LabDraft, ownAssignments, ownLabs } from './saved.ts';
import './teach.css';

async function assignmentAtAddress(): Promise<Assignment> {
  const [id, from] = [queryValue('id'), queryValue('from')];
  const fresh = newAssignment(uniqueId(), new Date());
  if (!id && !from) return fresh;
  const found = id ? await ownAssignments.load(id) : (await fetchReady()).find((ready) => ready.id === from);
  if (!found) throw new InputError('That assignment is not saved in this browser.');
  if (id) return found;
  const copy = { ...found, id: fresh.id, editedAt: fresh.editedAt };
  await ownAssignments.save(copy.id, copy);
  history.replaceState(null, '', editHref(copy.id));
  return copy;
}

const open = (): Promise<[Assignment, Library, LabDraft[]]> =>
  Promise.all([assignmentAtAddress(), fetchLibrary(), ownLabs.list()]);

function Editor({
  initial,
  library,
  labs,
}: {
  initial: Assignment;
  library: Library;
  labs: LabDraft[];
}): ReactElement {
  const draftKey = ownAssignments.keyOf(initial.id);
  const [assignment, update] = useKept(draftKey, initial);

  function change(fields: Partial<Assignment>): void {
    update((now) => ({ ...now, ...fields, editedAt: new Date().toISOString() }));
    if (!queryValue('id')) history.replaceState(null, '', editHref(initial.id));
  }

  return (
    <div className="class-split">
      <div className="stack loose">
        <div className="stack">
          <OtherVersions draftKey={draftKey} current={assignment} onSwitch={(other) => update(() => other)} />
          <TextField
            label="Title"
            placeholder="Week 3: tool descriptions"
            maxLength={LONGEST_TITLE}
            value={assignment.title}
            onChange={(title) => change({ title })}
          />
          <TextField
            label="Instructions"
            hint="Optional. Markdown works."
            rows={3}
            value={assignment.instructions}
            onChange={(instructions) => change({ instructions })}
          />
        </div>
        <Parts
          items={assignment.items}
          onChange={(items) => change({ items })}
          library={library}
          labs={labs}
        />
        <Rules assignment={assignment} onChange={change} />
      </div>
      <Share assignment={assignment} library={library} />
    </div>
  );
}

export const AssignPage = (): ReactElement => (
  <Loaded load={open} otherwise={<a href={href('teach/')}>Open its file from the overview</a>}>
    {([initial, library, labs]) => <Editor {...{ initial, library, labs }} />}
  </Loaded>
);
