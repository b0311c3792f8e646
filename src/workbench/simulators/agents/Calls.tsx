import { type ReactElement, useState } from 'react';
import { catalogueOf } from '../../../../sandbox/agents/catalogue.ts';
import {
  type AgentCall,
  type AgentsSetup,
  COORDINATOR,
  callSchema,
} from '../../../../sandbox/agents/schema.ts';
import { describeCall, walkCall } from '../../../../sandbox/agents/walk.ts';
import { Section } from '../parts/Section.tsx';
import { Select } from '../parts/Select.tsx';
import { TextField } from '../parts/TextField.tsx';
import { FateBadge, WalkSteps } from './WalkSteps.tsx';

function TrialCall({ setup }: { setup: AgentsSetup }): ReactElement {
  const [call, setCall] = useState(callSchema.parse({ tool: 'Bash', argument: 'git status' }));
  const update = (change: Partial<AgentCall>): void => setCall({ ...call, ...change });
  const walk = walkCall(setup, call);
  return (
    <details className="card agent-disclosure" open={setup.calls.length === 0}>
      <summary>Try a call of your own</summary>
      <div className="stack">
        <div className="columns field-grid">
          <Select
            label="Agent"
            options={[COORDINATOR, ...setup.subagents.map(({ name }) => name)]}
            value={call.agent}
            onChange={(agent) => update({ agent })}
          />
          <Select
            label="Tool"
            options={catalogueOf(setup).map(({ name }) => name)}
            value={call.tool}
            onChange={(tool) => update({ tool })}
          />
        </div>
        <TextField
          label="Command, path or URL"
          value={call.argument}
          onChange={(argument) => update({ argument })}
        />
        <p role="status">
          <FateBadge fate={walk.fate} />
        </p>
        <WalkSteps walk={walk} />
      </div>
    </details>
  );
}

export function Calls({ setup }: { setup: AgentsSetup }): ReactElement {
  return (
    <Section title="Whether each call runs">
      {setup.calls.map((call, index) => {
        const walk = walkCall(setup, call);
        const context = [setup.subagents.length > 0 && call.agent, call.note].filter(Boolean).join(' · ');
        return (
          <details key={index} className="card agent-disclosure" open={index === 0}>
            <summary>
              <span className="call-summary" aria-live="polite" aria-atomic="true">
                <span>
                  <span className="mono">{describeCall(call)}</span>
                  <small className="muted">{context}</small>
                </span>
                <FateBadge fate={walk.fate} />
              </span>
            </summary>
            <WalkSteps walk={walk} />
          </details>
        );
      })}
      <TrialCall setup={setup} />
    </Section>
  );
}
