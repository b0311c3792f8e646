import type { ReactElement } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { FileButton } from '../../components/FileButton.tsx';
import { Notes } from '../../workbench/parts/Notes.tsx';
import { type Roster, readRoster } from '../sheets/roster.ts';
import { bytesWithinLimit } from '../ui/files.ts';
import { Problem } from '../ui/Problem.tsx';
import { useAction } from '../ui/use-action.ts';
import { People } from './People.tsx';

const PREVIEW_ROWS = 3;

export function RosterInput({
  roster,
  onChange,
}: {
  roster?: Roster;
  onChange(roster?: Roster): void;
}): ReactElement {
  const action = useAction();
  const open = async (file: File): Promise<void> => onChange(readRoster(await bytesWithinLimit(file)));
  return (
    <section className="card stack tight" aria-labelledby="roster">
      <h2 id="roster">3. Roster</h2>
      {roster ? (
        <>
          <People
            people={roster.people.slice(0, PREVIEW_ROWS)}
            caption={`${counted(roster.people.length, 'learner')}, beginning with:`}
          />
          <Notes notes={roster.notes} />
        </>
      ) : (
        <p className="small">
          Optional. A class list shows who is missing. Your gradebook’s CSV export is best, as it comes back
          filled in.
        </p>
      )}
      <p className="row">
        <FileButton className="button small" onFiles={([file]) => file && action.run(() => open(file))}>
          {roster ? 'Choose another roster' : 'Choose a roster'}
        </FileButton>
        {roster && (
          <button type="button" className="link-button small" onClick={() => onChange(undefined)}>
            Remove it
          </button>
        )}
      </p>
      <Problem text={action.problem} />
    </section>
  );
}
