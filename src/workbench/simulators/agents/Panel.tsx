import { type ReactElement, useMemo } from 'react';
import { agentsSetupSchema } from '../../../../sandbox/agents/schema.ts';
import { warningsOf } from '../../../../sandbox/agents/warnings.ts';
import type { PanelProps } from '../panel-props.ts';
import { CodeText } from '../parts/CodeText.tsx';
import { editorOf } from '../parts/editor.ts';
import { ScenarioEditor } from '../parts/ScenarioEditor.tsx';
import { Calls } from './Calls.tsx';
import { Delegations } from './Delegations.tsx';
import { OptionsForm } from './OptionsForm.tsx';
import { RosterDiagram } from './RosterDiagram.tsx';
import { SubagentForms } from './SubagentForms.tsx';
import './agents.css';

const emptySetup = agentsSetupSchema.parse({});

export default function AgentsPanel(props: PanelProps): ReactElement {
  const editor = editorOf(props, 'agents', emptySetup);
  const { setup, isFree } = editor;
  const warnings = useMemo(() => warningsOf(setup), [setup]);
  return (
    <div className="stack simulator">
      <RosterDiagram {...editor} />
      <div className="halves">
        <div>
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
        <div>
          {setup.requests.length > 0 && <Delegations setup={setup} />}
          {(setup.calls.length > 0 || isFree) && <Calls setup={setup} />}
        </div>
      </div>
      {isFree && <ScenarioEditor value={setup} schema={agentsSetupSchema} onChange={editor.replace} />}
    </div>
  );
}
