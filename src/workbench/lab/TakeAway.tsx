import { type ReactElement, useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import { workspaceOf } from '../../../sandbox/labs/lab-work.ts';
import { download } from '../../components/download.ts';
import { starterHref } from '../document/starters.ts';
import type { LabProps } from './lab-props.ts';

/** Ways to go on outside the lab page. */
export function TakeAway({ lab, work }: Omit<LabProps, 'onChange'>): ReactElement {
  const [problem, setProblem] = useState<string>();
  const { id, title, simulator } = lab;

  async function openInSandbox(): Promise<void> {
    const { shareLink } = await import('../document/opening.ts');
    location.assign(await shareLink({ name: title, workspace: workspaceOf(lab, work.edits) }));
  }

  return (
    <div className="row spread small lab-foot" data-pagefind-ignore>
      <p className="muted">
        Your work is saved in this browser. To grade it at a terminal:{' '}
        <code>
          toolwright check {id} {id}.json
        </code>
      </p>
      <div className="row">
        <button
          type="button"
          className="button small"
          onClick={() => download(`${id}.json`, JSON.stringify({ lab: id, ...work }, null, 2))}
        >
          Download my work
        </button>
        {simulator === 'selection' || simulator === 'request' ? (
          <button
            type="button"
            className="button small"
            onClick={() => openInSandbox().catch((error) => setProblem(messageOf(error)))}
          >
            Run it live in the sandbox
          </button>
        ) : (
          <a className="button small" href={starterHref({ ...lab, kind: 'lab' })}>
            Open the starter in the sandbox
          </a>
        )}
      </div>
      {problem && (
        <p className="notice warn" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
