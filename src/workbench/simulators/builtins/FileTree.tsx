import { type ReactElement, useMemo } from 'react';
import type { Session } from '../../../../sandbox/builtins/session.ts';
import { counted } from '../../../../sandbox/counted.ts';
import { Section } from '../parts/Section.tsx';
import { type FileState, type TreeDirectory, type TreeFile, treeOf } from './tree.ts';

interface Actions {
  /** Absent where no files are to be marked. */
  marked?: string[];
  onMark?: (marked: string[]) => void;
  onRead?: (path: string) => void;
}

const tones: Record<FileState, string> = { changed: 'warn', read: 'good', found: 'accent', ignored: '' };

function FileRow({
  file: { path, name, state },
  marked,
  onMark,
  onRead,
}: Actions & { file: TreeFile }): ReactElement {
  return (
    <li className="tree-file">
      {marked && (
        <label className="check">
          <input
            type="checkbox"
            aria-label={`Mark ${path}`}
            checked={marked.includes(path)}
            disabled={!onMark}
            onChange={({ target }) =>
              onMark?.(target.checked ? [...marked, path] : marked.filter((other) => other !== path))
            }
          />
        </label>
      )}
      <button
        type="button"
        className="link-button"
        aria-label={`Read ${path}`}
        disabled={!onRead}
        onClick={() => onRead?.(path)}
      >
        {name}
      </button>
      {state && <span className={`badge ${tones[state]}`}>{state}</span>}
    </li>
  );
}

function Directory({ directory, ...actions }: Actions & { directory: TreeDirectory }): ReactElement {
  return (
    <ul className="plain">
      {directory.directories.map((child) => (
        <li key={child.name}>
          <details open={child.touched}>
            <summary>{child.name}</summary>
            <Directory directory={child} {...actions} />
          </details>
        </li>
      ))}
      {directory.files.map((file) => (
        <FileRow key={file.path} file={file} {...actions} />
      ))}
    </ul>
  );
}

export function FileTree({ session, ...actions }: Actions & { session: Session }): ReactElement {
  const root = useMemo(() => treeOf(session), [session]);
  return (
    <Section title="Repository">
      <p className="muted small">
        {counted(session.files.size, 'file')}.{' '}
        {actions.onRead && 'Choose one to add a Read of it to your calls.'}{' '}
        {actions.marked && actions.onMark && 'Tick one to mark it.'}
      </p>
      {actions.marked && (
        <p className="small">
          <strong>Marked:</strong> <span className="mono">{actions.marked.join(', ') || 'none'}</span>
        </p>
      )}
      <div className="card file-tree">
        <Directory directory={root} {...actions} />
      </div>
    </Section>
  );
}
