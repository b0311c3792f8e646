import { type ReactElement, useState } from 'react';
import { InputError } from '../../../sandbox/input-error.ts';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { FileButton } from '../../components/FileButton.tsx';
import { href } from '../../site.ts';
import { builderHref } from '../teach/addresses.ts';
import { LAB_DRAFT, type LabDraft, ownLabs } from '../teach/saved.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Problem } from '../ui/Problem.tsx';
import { queryValue } from '../ui/site-data.ts';
import { useAction } from '../ui/use-action.ts';
import { Builder } from './Builder.tsx';
import { SourceSelect } from './SourceSelect.tsx';
import { labInFile, labSources } from './sources.ts';

async function draftAtAddress(): Promise<LabDraft | undefined> {
  const id = queryValue('id');
  const draft = id ? await ownLabs.load(id) : undefined;
  if (id && !draft)
    throw new InputError('That lab is not saved in this browser. Open its file, or start another.');
  return draft;
}

function Start({ onStart }: { onStart(lab: Lab): Promise<void> }): ReactElement {
  const action = useAction();
  return (
    <section className="card stack builder-start" aria-labelledby="start">
      <h2 id="start">Start from something broken</h2>
      <p>
        A lab begins as a workspace that goes wrong: some tools, and prompts that miss them. Make one in{' '}
        <a href={href('sandbox/')}>the sandbox</a> with your own tools, take an example, or adapt any of the
        course’s labs.
      </p>
      <Loaded load={labSources} waiting={<p className="muted">Loading…</p>}>
        {(sources) => (
          <SourceSelect label="Start from" sources={sources} button="Start" isPrimary onChoose={onStart} />
        )}
      </Loaded>
      <p>
        <FileButton
          className="button small"
          accept=".json,.yaml,.yml"
          onFiles={([file]) => file && action.run(() => labInFile(file).then(onStart))}
        >
          Open a lab or workspace file
        </FileButton>
      </p>
      <Problem text={action.problem} />
    </section>
  );
}

export function BuilderPage(): ReactElement {
  const [started, setStarted] = useState<LabDraft>();

  async function start(lab: Lab): Promise<void> {
    const draft = { ...LAB_DRAFT, lab, isProved: false };
    await ownLabs.save(lab.id, draft);
    history.replaceState(null, '', builderHref(lab.id));
    setStarted(draft);
  }

  if (started) return <Builder initial={started} />;
  return (
    <Loaded load={draftAtAddress} otherwise={<Start onStart={start} />}>
      {(draft) => (draft ? <Builder initial={draft} /> : <Start onStart={start} />)}
    </Loaded>
  );
}
