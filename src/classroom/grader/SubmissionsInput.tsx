import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { FileButton } from '../../components/FileButton.tsx';
import type { Source } from '../grading/collect.ts';
import { isClutter } from '../grading/unzip.ts';
import { Problem } from '../ui/Problem.tsx';
import { useAction } from '../ui/use-action.ts';
import { droppedSources, sourceOfFile } from './dropped-files.ts';

interface Props {
  count: number;
  onAdd(sources: Source[]): void;
  onClear(): void;
  onSample(): void;
}

/** React has no type for this attribute, which makes a file input ask for a folder. */
const wholeFolder = { webkitdirectory: '' };

export function SubmissionsInput({ count, onAdd, onClear, onSample }: Props): ReactElement {
  const action = useAction();
  const addFiles = (files: File[]): void =>
    onAdd(files.filter(({ name }) => !isClutter(name)).map((file) => sourceOfFile(file)));

  // The whole page takes the drop: a near miss would open the file in place of the page, and lose the results.
  const takeDrop = useEffectEvent((event: DragEvent) => {
    const { dataTransfer, type } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (type === 'drop') void action.run(() => droppedSources(dataTransfer).then(onAdd));
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, takeDrop, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <section className="card stack tight grader-drop" aria-labelledby="submissions">
      <h2 id="submissions">2. Submissions</h2>
      <p className="small">
        Drop files, a folder or your LMS’s zip anywhere on this page. They never leave this computer.
      </p>
      <p className="row">
        <FileButton className="button small primary" multiple onFiles={addFiles}>
          Choose files or a zip
        </FileButton>
        <FileButton className="button small" {...wholeFolder} onFiles={addFiles}>
          Choose a folder
        </FileButton>
      </p>
      <p className="small">
        {count > 0 ? `${counted(count, 'file')} added. ` : 'None to hand? '}
        <button type="button" className="link-button" onClick={count > 0 ? onClear : onSample}>
          {count > 0 ? 'Remove them all' : 'Try a made-up class'}
        </button>
      </p>
      <Problem text={action.problem} />
    </section>
  );
}
