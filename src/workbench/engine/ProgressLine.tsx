import type { ReactElement } from 'react';
import type { Progress } from './job.ts';
import './engine.css';

interface Props {
  /** Absent until the work first reports. */
  progress?: Progress;
  onStop(): void;
}

const wordsFor = ({ label, done, total }: Progress): string =>
  `${label}: ${done.toLocaleString('en-GB')} of ${total.toLocaleString('en-GB')}`;

export function ProgressLine({ progress, onStop }: Props): ReactElement {
  return (
    <p className="engine-progress">
      <label>
        {progress ? wordsFor(progress) : 'Starting'}
        <progress value={progress?.done} max={progress?.total} />
      </label>
      <button type="button" className="button small" onClick={onStop}>
        Stop
      </button>
    </p>
  );
}
