import type { ReactElement } from 'react';
import type { Workspace } from '../../../sandbox/workspace.ts';
import { DiffLines } from '../diff/DiffLines.tsx';
import { JobStatus } from '../engine/JobStatus.tsx';
import { useJob } from '../engine/use-job.ts';
import { ChangeList } from './ChangeList.tsx';

interface Props {
  workspace: Workspace;
  /** Stands in for a pinned version until there is one. */
  opened: Workspace;
  pinned?: Workspace;
  onPin(pinned: Workspace | undefined): void;
}

const tones = { broken: 'bad', fixed: 'good', changed: '', same: '' };

export default function CompareView({ workspace, opened, pinned, onPin }: Props): ReactElement {
  const job = useJob('compare', { pinned: pinned ?? opened, workspace }, { usesEncoder: true });
  const [broken = [], fixed = [], changed = []] = ['broken', 'fixed', 'changed'].map((kind) =>
    job.output?.changes.filter(({ change }) => change === kind),
  );
  return (
    <>
      <div className="row spread">
        <p className="headline" role="status">
          <strong>{job.output ? `${fixed.length} fixed, ${broken.length} broken` : 'Changes'}</strong> since{' '}
          {pinned ? 'the pinned version' : 'you opened it'}{' '}
          {job.output?.provisional && <span className="badge warn">provisional</span>}
        </p>
        <span className="row">
          {pinned && (
            <button type="button" className="button small quiet" onClick={() => onPin(undefined)}>
              Unpin
            </button>
          )}
          <button type="button" className="button small" onClick={() => onPin(workspace)}>
            Pin this version
          </button>
        </span>
      </div>
      <JobStatus job={job} />
      <ChangeList
        changes={[...broken, ...fixed, ...changed]}
        sides={['before', 'now']}
        badgeOf={({ change }) => ({ text: change, tone: tones[change] })}
      />
      {job.output?.diff?.length === 0 ? (
        <p className="muted small">
          Edit a tool or the system prompt, and this shows what the edit fixed and what it broke.
        </p>
      ) : (
        job.output && <DiffLines label="Your edits" rows={job.output.diff} />
      )}
    </>
  );
}
