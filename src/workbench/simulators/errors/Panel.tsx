import type { ReactElement } from 'react';
import { errorsSetupSchema } from '../../../../sandbox/errors/schema.ts';
import type { PanelProps } from '../panel-props.ts';
import { editorOf } from '../parts/editor.ts';
import { ScenarioEditor } from '../parts/ScenarioEditor.tsx';
import { Outcomes } from './Outcomes.tsx';
import { PayloadView } from './PayloadView.tsx';
import { RecoveryView } from './RecoveryView.tsx';
import './errors.css';

const emptySetup = errorsSetupSchema.parse({});

export default function ErrorsPanel(props: PanelProps): ReactElement {
  const { setup, isFree, may, change, replace } = editorOf(props, 'errors', emptySetup);
  const { outcomes, recovery, payload } = setup;
  return (
    <div className="stack simulator">
      {outcomes.length > 0 && (
        <Outcomes
          setup={setup}
          model={props.workspace.model}
          canEditResult={(id) => may(`results.${id}`)}
          onChange={(results) => change({ results })}
        />
      )}
      {recovery && (
        <RecoveryView
          recovery={recovery}
          disabled={!may('recovery.policy')}
          onChange={(policy) => change({ recovery: { ...recovery, policy } })}
        />
      )}
      {payload && (
        <PayloadView
          payload={payload}
          disabled={!may('payload.shape')}
          onChange={(shape) => change({ payload: { ...payload, shape } })}
        />
      )}
      {outcomes.length === 0 && !recovery && !payload && (
        <p className="notice">This scenario has nothing to run. Open a preset, or add an outcome below.</p>
      )}
      <p className="muted small">
        Simulated, not Claude. The agent follows a fixed policy, and goes only by what it is sent.
      </p>
      {isFree && <ScenarioEditor value={setup} schema={errorsSetupSchema} onChange={replace} />}
    </div>
  );
}
