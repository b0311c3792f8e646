import { type ReactElement, useMemo, useState } from 'react';
import { editsOf } from '../../../sandbox/labs/edits.ts';
import type { Edits } from '../../../sandbox/labs/lab.ts';
import { workspaceOf } from '../../../sandbox/labs/lab-work.ts';
import { CrashGuard } from '../parts/CrashGuard.tsx';
import { panelOf } from '../simulators/panels.ts';
import type { LabProps } from './lab-props.ts';
import { Jump, Stage } from './Stage.tsx';

export function Repairing({ lab, work, onChange }: LabProps): ReactElement {
  const [discarded, setDiscarded] = useState<Edits>();
  const [restarts, setRestarts] = useState(0);
  const isEdited = Object.keys(work.edits).length > 0;
  // The results from the build hold for as long as the starter keeps its identity.
  const starter = useMemo(() => workspaceOf(lab, {}), [lab]);
  const edited = useMemo(() => workspaceOf(lab, work.edits), [lab, work.edits]);
  const Panel = panelOf(lab.simulator);

  function restartOrUndo(): void {
    setDiscarded(isEdited ? work.edits : undefined);
    onChange({ ...work, edits: isEdited ? {} : (discarded ?? {}) });
    setRestarts(restarts + 1);
  }

  return (
    <Stage
      name="repair"
      title="Run it and repair it"
      aside={
        <div className="row">
          <button
            type="button"
            className="button small quiet"
            disabled={!isEdited && !discarded}
            onClick={restartOrUndo}
          >
            {!isEdited && discarded ? 'Bring my repair back' : 'Start again'}
          </button>
          <Jump to="check">Go to the check ↓</Jump>
        </div>
      }
    >
      <div className="lab-panel" data-pagefind-ignore>
        <CrashGuard key={restarts}>
          {Panel && (
            <Panel
              workspace={isEdited ? edited : starter}
              editable={lab.editable}
              onChange={(workspace) => onChange({ ...work, edits: editsOf(lab, workspace) })}
            />
          )}
        </CrashGuard>
      </div>
    </Stage>
  );
}
