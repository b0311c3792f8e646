import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { FileButton } from '../../components/FileButton.tsx';
import { shortDate } from '../../components/format.ts';
import { uniqueId } from '../../storage/unique-id.ts';
import { RemoveButton } from '../../workbench/parts/RemoveButton.tsx';
import { type Assignment, titleOf } from '../assignment/assignment.ts';
import { duplicateOf } from '../assignment/compose.ts';
import { contentsOf } from '../assignment/size.ts';
import { Problem } from '../ui/Problem.tsx';
import { useAction } from '../ui/use-action.ts';
import { builderHref, editHref, gradeHref } from './addresses.ts';
import { importAssignment } from './import-assignment.ts';
import { type LabDraft, ownAdjustments, ownAssignments, ownLabs } from './saved.ts';

export function YourWork(): ReactElement {
  const [{ assignments, labs }, setSaved] = useState<{ assignments: Assignment[]; labs: LabDraft[] }>({
    assignments: [],
    labs: [],
  });
  const action = useAction();
  const refresh = useCallback(
    async () => setSaved({ assignments: await ownAssignments.list(), labs: await ownLabs.list() }),
    [],
  );
  const change = (work: () => Promise<unknown>): Promise<void> => action.run(() => work().then(refresh));
  useEffect(() => {
    void refresh();
    // Going Back restores this page as it was left.
    addEventListener('pageshow', refresh);
    return () => removeEventListener('pageshow', refresh);
  }, [refresh]);

  async function duplicate(assignment: Assignment): Promise<void> {
    const copy = duplicateOf(assignment, uniqueId(), new Date());
    await ownAssignments.save(copy.id, copy);
  }

  async function removeAssignment({ id, title }: Assignment): Promise<void> {
    if (
      !confirm(
        `Delete “${titleOf({ title })}” and your overrides for it? To grade it later you will need its file.`,
      )
    )
      return;
    await Promise.all([ownAssignments.remove(id), ownAdjustments.remove(id)]);
  }

  async function removeLab({ lab }: LabDraft): Promise<void> {
    if (confirm(`Delete “${titleOf(lab)}”? Assignments that hold it keep their copy.`))
      await ownLabs.remove(lab.id);
  }

  return (
    <section className="stack" aria-labelledby="your-work">
      <div className="row spread">
        <h2 id="your-work">Your assignments</h2>
        <FileButton
          className="button small"
          accept=".json"
          onFiles={([file]) => file && change(() => importAssignment(file))}
        >
          Open an assignment file
        </FileButton>
      </div>
      <Problem text={action.problem} />
      {assignments.length === 0 && (
        <p className="muted">None yet. Those that you make are kept here, in this browser.</p>
      )}
      <ul className="plain class-rows" aria-label="Assignments" hidden={assignments.length === 0}>
        {assignments.map((assignment) => (
          <li key={assignment.id}>
            <span>
              <a href={editHref(assignment.id)}>{titleOf(assignment)}</a>
              <span className="muted small class-hint">
                {contentsOf(assignment.items)} · edited {shortDate(Date.parse(assignment.editedAt))}
              </span>
            </span>
            <a className="button small" href={gradeHref(assignment.id)}>
              Grade
            </a>
            <button
              type="button"
              className="button small"
              onClick={() => change(() => duplicate(assignment))}
            >
              Duplicate
            </button>
            <RemoveButton
              what={titleOf(assignment)}
              onClick={() => change(() => removeAssignment(assignment))}
            />
          </li>
        ))}
      </ul>
      {labs.length > 0 && (
        <>
          <h3>Your labs</h3>
          <ul className="plain class-rows" aria-label="Labs">
            {labs.map((draft) => (
              <li key={draft.lab.id}>
                <span>
                  <a href={builderHref(draft.lab.id)}>{titleOf(draft.lab)}</a>
                </span>
                <span className={draft.isProved ? 'badge good' : 'badge warn'}>
                  {draft.isProved ? 'Proved' : 'Not proved yet'}
                </span>
                <RemoveButton what={titleOf(draft.lab)} onClick={() => change(() => removeLab(draft))} />
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
