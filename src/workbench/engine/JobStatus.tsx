import type { ReactElement } from 'react';
import { ProgressLine } from './ProgressLine.tsx';
import type { JobState } from './use-job.ts';
import './engine.css';

/** A job's progress with a way to stop it, or its failure with a way to try again. */
export function JobStatus({ job }: { job: JobState<unknown> }): ReactElement | null {
  const { progress, error, output } = job;
  if (error) {
    return (
      <p className="notice warn row spread" role="alert">
        <span className="keep-lines">{error}</span>
        <button type="button" className="button small" onClick={job.retry}>
          Run again
        </button>
      </p>
    );
  }
  if (!progress) return output === undefined ? <p className="muted small">Working it out…</p> : null;
  return <ProgressLine progress={progress} onStop={job.cancel} />;
}
