import { type ReactElement, useMemo } from 'react';
import { type AgentsSetup, agentsSetupSchema } from '../../../../sandbox/agents/schema.ts';
import { warningsOf } from '../../../../sandbox/agents/warnings.ts';
import { canEdit, type PanelProps } from '../panel-props.ts';
import { CodeText } from '../parts/CodeText.tsx';
import { ScenarioEditor } from '../parts/ScenarioEditor.tsx';
import { Calls } from './Calls.tsx';
import { Delegations } from './Delegations.tsx';
import { OptionsForm } from './OptionsForm.tsx';
import { RosterDiagram } from './RosterDiagram.tsx';
import { SubagentForms } from './SubagentForms.tsx';
import './agents.css';

const emptySetup = agentsSetupSchema.parse({});

export default function AgentsPanel({ workspace, onChange, editable }: PanelProps): ReactElement {
  const setup = workspace.agents ?? emptySetup;
  const warnings = useMemo(() => warningsOf(setup), [setup]);
  const editor = {
    setup,
    onChange: (agents: AgentsSetup) => onChange({ ...workspace, agents }),
    allows: (path: string) => canEdit(editable, `agents.${path}`),
  };
  return (
    <div className="stack agents-panel">
      <RosterDiagram {...editor} />
      <div className="columns simulator-halves">
        <div className="stack">
          <OptionsForm {...editor} />
          <SubagentForms {...editor} />
          <div role="status" className="stack tight">
            {warnings.map((warning) => (
              <p key={warning} className="notice warn">
                <CodeText text={warning} />
              </p>
            ))}
          </div>
        </div>
        <div className="stack">
          {setup.requests.length > 0 && <Delegations setup={setup} />}
          {(setup.calls.length > 0 || !editable) && <Calls setup={setup} />}
        </div>
      </div>
      {canEdit(editable, 'agents') && (
        <ScenarioEditor value={setup} schema={agentsSetupSchema} onChange={editor.onChange} />
      )}
    </div>
  );
}
