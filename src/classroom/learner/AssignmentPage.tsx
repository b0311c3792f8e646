import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { href, lessonHref } from '../../site.ts';
import { OtherVersions } from '../../storage/OtherVersions.tsx';
import type { LessonPart } from '../assignment/materials.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { queryValue } from '../ui/site-data.ts';
import { useKept } from '../ui/use-kept.ts';
import { AssignmentView } from './AssignmentView.tsx';
import { HandIn } from './HandIn.tsx';
import { type Opened, openAssignment } from './open-assignment.ts';
import { Welcome } from './Welcome.tsx';

const LessonLink = ({ part }: { part: LessonPart }): ReactElement => (
  <>
    <p className="lede">{part.summary}</p>
    <p>
      <a className="button primary" href={lessonHref(part.id)} target="_blank" rel="noopener">
        Read the lesson in a new tab
      </a>
    </p>
  </>
);

/** The open part is in the address, so that Back and Reload do what they should. */
function usePartKey(): [string | undefined, (key: string | undefined) => void] {
  const [partKey, setPartKey] = useState(() => queryValue('part'));
  useEffect(() => {
    const follow = (): void => setPartKey(queryValue('part'));
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function open(key: string | undefined): void {
    const address = new URL(location.href);
    if (key) address.searchParams.set('part', key);
    else address.searchParams.delete('part');
    history.pushState(null, '', address);
    setPartKey(key);
  }

  return [partKey, open];
}

function Doing({ materials, draftKey, note, ...start }: Opened): ReactElement {
  const [work, update] = useKept(draftKey, start.work);
  const [partKey, open] = usePartKey();
  return (
    <AssignmentView
      {...{ materials, work, update, partKey }}
      onOpen={open}
      Lesson={LessonLink}
      notices={
        <>
          {note && !partKey && <p className="notice accent">{note}</p>}
          {draftKey ? (
            <OtherVersions draftKey={draftKey} current={work} onSwitch={(other) => update(() => other)} />
          ) : (
            <p className="notice accent">
              <b>Preview.</b> This is what a learner sees, and nothing is kept.{' '}
              <a href={href(`teach/assign/?id=${materials.assignment.id}`)}>Back to editing</a>
            </p>
          )}
        </>
      }
    >
      <HandIn {...{ materials, work, update }} />
    </AssignmentView>
  );
}

function watchHash(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** Following a second link to this page changes only the fragment, and loads no page. */
const linkInAddress = (): string => (location.hash.includes('=') ? location.hash : '');

export function AssignmentPage(): ReactElement {
  const link = useSyncExternalStore(watchHash, linkInAddress, () => undefined);
  const waiting = (
    <div className="stack class-narrow">
      <h1>Assignment</h1>
      <p className="muted loading" role="status">
        Opening your assignment…
      </p>
    </div>
  );
  if (link === undefined) return waiting;
  return (
    <Loaded key={link} load={openAssignment} waiting={waiting} otherwise={<Welcome />}>
      {(opened) => (opened ? <Doing {...opened} /> : <Welcome />)}
    </Loaded>
  );
}
