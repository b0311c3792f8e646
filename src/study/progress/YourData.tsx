import { type ReactElement, useEffect, useState } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { messageOf } from '../../../sandbox/input-error.ts';
import { FileButton } from '../../components/FileButton.tsx';
import { eraseEverything } from '../../storage/log.ts';
import { useEvents } from '../../storage/use-events.ts';

const backups = (): Promise<typeof import('../../storage/backup.ts')> => import('../../storage/backup.ts');

export function YourData(): ReactElement {
  const [isPersistent, setPersistent] = useState(false);
  const isReady = useEvents() !== undefined;
  const [outcome, setOutcome] = useState<{ tone: string; text: string }>();
  useEffect(() => {
    void navigator.storage?.persisted().then(setPersistent);
  }, []);

  async function restore([file]: File[]): Promise<void> {
    if (!file) return;
    try {
      const added = await (await backups()).restoreBackup(file);
      setOutcome({
        tone: 'good',
        text: `Restored. Your history gained ${counted(added, 'new record')}, and any saved work was added to yours.`,
      });
    } catch (error) {
      setOutcome({ tone: 'bad', text: `${messageOf(error)} Nothing was changed.` });
    }
  }

  function erase(): void {
    const question =
      'Erase all progress, drafts, assignments and any remembered key from this browser? Only a backup can bring them back.';
    if (confirm(question)) void eraseEverything();
  }

  return (
    <section id="your-data" className="stack results">
      <h2>Your data</h2>
      <p>
        Your progress and drafts live in this browser, under this site’s address, and nowhere else.{' '}
        {isPersistent
          ? 'The browser has agreed to keep them until you clear its site data.'
          : 'The browser may clear them when space is short, and Safari does after a week without a visit.'}{' '}
        A backup keeps them safe and moves them to another device. Restoring merges, and never overwrites.
      </p>
      <fieldset className="row" disabled={!isReady} aria-label="Backups">
        <button type="button" className="button" onClick={async () => (await backups()).downloadBackup()}>
          Download a backup
        </button>
        <FileButton accept=".json,application/json" onFiles={restore}>
          Restore a backup
        </FileButton>
        <button type="button" className="button quiet" onClick={erase}>
          Erase everything
        </button>
      </fieldset>
      <div role="status">{outcome && <p className={`notice ${outcome.tone}`}>{outcome.text}</p>}</div>
    </section>
  );
}
