import type { ReactElement } from 'react';
import { type ErrorsSetup, errorsSetupSchema } from '../../../../sandbox/errors/schema.ts';
import { canEdit, type PanelProps } from '../panel-props.ts';
import { ScenarioEditor } from '../parts/ScenarioEditor.tsx';
import { Outcomes } from './Outcomes.tsx';
import { PayloadView } from './PayloadView.tsx';
import { RecoveryView } from './RecoveryView.tsx';
import './errors.css';

export default function ErrorsPanel({ workspace, onChange, editable }: PanelProps): ReactElement {
  const setup = workspace.errors ?? errorsSetupSchema.parse({});
  const { outcomes, recovery, payload } = setup;
  const update = (change: Partial<ErrorsSetup>): void =>
    onChange({ ...workspace, errors: { ...setup, ...change } });
  return (
    <div className="stack">
      {outcomes.length > 0 && (
        <Outcomes
          setup={setup}
          model={workspace.model}
          canEditResult={(id) => canEdit(editable, `errors.results.${id}`)}
          onChange={(results) => update({ results })}
        />
      )}
      {recovery && (
        <RecoveryView
          recovery={recovery}
          disabled={!canEdit(editable, 'errors.recovery.policy')}
          onChange={(policy) => update({ recovery: { ...recovery, policy } })}
        />
      )}
      {payload && (
        <PayloadView
          payload={payload}
          disabled={!canEdit(editable, 'errors.payload.shape')}
          onChange={(shape) => update({ payload: { ...payload, shape } })}
        />
      )}
      {outcomes.length === 0 && !recovery && !payload && (
        <p className="notice">This scenario has nothing to run. Open a preset, or add an outcome below.</p>
      )}
      <p className="muted small">
        Simulated, not Claude. The agent follows a fixed policy, and goes only by what it is sent.
      </p>
      {canEdit(editable, 'errors') && (
        <ScenarioEditor
          value={setup}
          schema={errorsSetupSchema}
          onChange={(errors) => onChange({ ...workspace, errors })}
        />
      )}
    </div>
  );
}
