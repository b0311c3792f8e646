import { type ReactElement, useCallback, useState } from 'react';
import { FileButton } from '../../components/FileButton.tsx';
import { type Assignment, titleOf } from '../assignment/assignment.ts';
import { loadMaterials } from '../assignment/materials.ts';
import { contentsOf } from '../assignment/size.ts';
import { noAdjustments } from '../grading/adjustments.ts';
import type { Source } from '../grading/collect.ts';
import { sampleClass, sourceOf } from '../grading/sample-class.ts';
import type { Roster } from '../sheets/roster.ts';
import { gradeHref } from '../teach/addresses.ts';
import { importAssignment } from '../teach/import-assignment.ts';
import { ownAdjustments, ownAssignments } from '../teach/saved.ts';
import { Field } from '../ui/Field.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Problem } from '../ui/Problem.tsx';
import { fetchReady, queryValue, readSiteData } from '../ui/site-data.ts';
import { useAction } from '../ui/use-action.ts';
import { Grading } from './Grading.tsx';
import { RosterInput } from './RosterInput.tsx';
import { SubmissionsInput } from './SubmissionsInput.tsx';
import './grader.css';

const SAMPLE_SIZE = 24;
const noSources: Source[] = [];

const open = (): Promise<[Assignment[], Assignment[]]> => Promise.all([ownAssignments.list(), fetchReady()]);

function Grader({ saved, ready }: { saved: Assignment[]; ready: Assignment[] }): ReactElement {
  const [own, setOwn] = useState(saved);
  const all = [...own, ...ready.filter(({ id }) => !own.some((other) => other.id === id))];
  const [id, setId] = useState(() => queryValue('id') ?? all[0]?.id);
  const assignment = all.find((other) => other.id === id);
  const [sources, setSources] = useState(noSources);
  const [sample, setSample] = useState<Source[]>();
  const [roster, setRoster] = useState<Roster>();
  const action = useAction();

  const load = useCallback(
    async () =>
      assignment && {
        materials: await loadMaterials(assignment, readSiteData),
        initial: (await ownAdjustments.load(assignment.id)) ?? noAdjustments,
      },
    [assignment],
  );

  function choose(chosen: string): void {
    setId(chosen);
    setSample(undefined);
    history.replaceState(null, '', gradeHref(chosen));
  }

  async function openFile(file: File): Promise<void> {
    const imported = await importAssignment(file);
    setOwn([imported, ...own.filter((other) => other.id !== imported.id)]);
    choose(imported.id);
  }

  async function trySample(): Promise<void> {
    if (assignment)
      setSample(sampleClass(await loadMaterials(assignment, readSiteData), SAMPLE_SIZE).map(sourceOf));
  }

  return (
    <>
      <div className="grader-inputs">
        <section className="card stack tight" aria-labelledby="which">
          <h2 id="which">1. Assignment</h2>
          <Field
            label="Grade against"
            hint={
              assignment
                ? contentsOf(assignment.items)
                : 'That assignment is not in this browser. Open its file.'
            }
          >
            {(ties) => (
              <select {...ties} value={assignment?.id ?? ''} onChange={({ target }) => choose(target.value)}>
                {!assignment && <option value="">Choose one</option>}
                {all.map((other) => (
                  <option key={other.id} value={other.id}>
                    {titleOf(other)}
                    {ready.includes(other) && ' (ready-made)'}
                  </option>
                ))}
              </select>
            )}
          </Field>
          <p>
            <FileButton
              className="button small"
              accept=".json"
              onFiles={([file]) => file && action.run(() => openFile(file))}
            >
              Open an assignment file
            </FileButton>
          </p>
          <Problem text={action.problem} />
        </section>
        <SubmissionsInput
          count={(sample ?? sources).length}
          onAdd={(added) => {
            setSample(undefined);
            setSources((now) => [...now, ...added]);
          }}
          onClear={() => (sample ? setSample(undefined) : setSources(noSources))}
          onSample={() => action.run(trySample)}
        />
        <RosterInput roster={roster} onChange={setRoster} />
      </div>
      <Loaded load={load} waiting={false}>
        {(loaded) =>
          loaded && (
            <Grading {...loaded} sources={sample ?? sources} isSample={Boolean(sample)} roster={roster} />
          )
        }
      </Loaded>
    </>
  );
}

export const GradePage = (): ReactElement => (
  <div className="stack loose">
    <Loaded load={open}>{([saved, ready]) => <Grader saved={saved} ready={ready} />}</Loaded>
  </div>
);
