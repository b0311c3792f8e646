import type { ReactElement } from 'react';
import { FileButton } from '../../components/FileButton.tsx';
import { href } from '../../site.ts';
import { useFileDrop } from '../../workbench/sandbox/use-file-drop.ts';
import { readAssignment, titleOf } from '../assignment/assignment.ts';
import { describeDue, localZone } from '../assignment/due.ts';
import { textOf } from '../ui/files.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Problem } from '../ui/Problem.tsx';
import { useAction } from '../ui/use-action.ts';
import { receive } from './open-assignment.ts';
import { received } from './saved.ts';

const addressOf = (id: string): string => href(`assignment/?id=${id}`);

/** What a learner sees with no assignment open. */
export function Welcome(): ReactElement {
  const action = useAction();
  const open = ([file]: File[]): Promise<void> =>
    action.run(async () => {
      if (!file) return;
      const { assignment } = await receive(readAssignment(await textOf(file), 'The file'));
      location.assign(addressOf(assignment.id));
    });
  useFileDrop(open);

  return (
    <div className="stack loose class-narrow">
      <div className="stack">
        <h1>Your assignments</h1>
        <p className="lede">
          Follow the link that your instructor sent, or open their file here. Your work is saved in this
          browser.
        </p>
        <p>
          <FileButton className="button primary" accept=".json" onFiles={open}>
            Open an assignment file
          </FileButton>
        </p>
        <Problem text={action.problem} />
      </div>
      <Loaded load={received.list} waiting={false}>
        {(assignments) => (
          <ul className="plain class-rows" aria-label="Opened before" hidden={assignments.length === 0}>
            {assignments.map(({ id, title, due }) => (
              <li key={id}>
                <span>
                  <a href={addressOf(id)}>{titleOf({ title })}</a>
                  {due && <span className="muted small class-hint">Due {describeDue(due, localZone())}</span>}
                </span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <p className="muted">
        Setting one? <a href={href('teach/')}>Start at Teach</a>.
      </p>
    </div>
  );
}
