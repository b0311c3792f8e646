import { type ReactElement, useState } from 'react';
import { DOWNLOAD_BYTES } from '../../encoder/model.ts';
import { EncoderProgress } from '../ui/EncoderProgress.tsx';
import { useAction } from '../ui/use-action.ts';
import { browserChecks } from './browser-checks.ts';
import '../ui/classroom.css';

export function BrowserCheckList(): ReactElement {
  const [results, setResults] = useState<boolean[]>([]);
  const { isBusy, run } = useAction();
  const isOver = results.length === browserChecks.length;
  const isReady = browserChecks.every(({ isOptional }, index) => isOptional || results[index]);

  async function checkAll(): Promise<void> {
    setResults([]);
    for (const check of browserChecks) {
      const passed = await check.passes().catch(() => false);
      setResults((earlier) => [...earlier, passed]);
    }
  }

  return (
    <div className="card stack">
      <p className="row">
        <button
          type="button"
          className="button primary"
          aria-disabled={isBusy}
          onClick={() => isBusy || run(checkAll)}
        >
          {isOver ? 'Check again' : 'Check this browser'}
        </button>
        <span className="muted small">Downloads up to {Math.round(DOWNLOAD_BYTES / 1e6)} MB, once.</span>
      </p>
      <ul className="plain class-rows" aria-label="Checks">
        {browserChecks.map(({ title, repair, isOptional }, index) => (
          <li key={title}>
            <span>
              {title} {results[index] === false && <span className="muted small class-hint">{repair}</span>}
            </span>
            {results[index] === undefined && (
              <span className="badge">
                {isBusy && index === results.length ? 'Checking…' : 'Not checked'}
              </span>
            )}
            {results[index] === true && <span className="badge good">✓ Yes</span>}
            {results[index] === false && (
              <span className={isOptional ? 'badge warn' : 'badge bad'}>✗ No</span>
            )}
          </li>
        ))}
      </ul>
      <EncoderProgress />
      <div role="status">
        {isOver && isReady && (
          <p className="notice good">
            <b>Ready for class.</b> Use this same browser and address on the day, and not a private window.
          </p>
        )}
        {isOver && !isReady && (
          <p className="notice bad">
            <b>Not ready yet.</b> Follow the advice above, then check again.
          </p>
        )}
      </div>
    </div>
  );
}
