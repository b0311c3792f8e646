import type { ReactElement } from 'react';
import { shortName } from '../../../../sandbox/agents/catalogue.ts';
import type { Choice } from '../../../../sandbox/agents/delegate.ts';
import { describeDelegation, sequenceOf } from '../../../../sandbox/agents/describe-delegation.ts';
import type { AgentsSetup } from '../../../../sandbox/agents/schema.ts';
import { counted } from '../../../../sandbox/counted.ts';
import { Bar } from '../../../components/Bar.tsx';
import { percent } from '../../../components/format.ts';
import { EncoderStatus } from '../../engine/EncoderStatus.tsx';
import { JobStatus } from '../../engine/JobStatus.tsx';
import { useJob } from '../../engine/use-job.ts';
import { Mark } from '../parts/Mark.tsx';
import { Section } from '../parts/Section.tsx';
import { Sequence } from '../parts/Sequence.tsx';

function ChoiceBar({ choice, noun }: { choice: Choice | undefined; noun: string }): ReactElement | null {
  if (!choice || choice.among === 1) return null;
  const { name, probability, among, runnerUp } = choice;
  return (
    <div className="small">
      <p>
        <span className="mono">{shortName(name)}</span> {percent(probability)}, of {counted(among, noun)}
        {runnerUp && (
          <span className="muted">
            ; next is {shortName(runnerUp.name)} at {percent(runnerUp.probability)}
          </span>
        )}
      </p>
      <Bar share={probability} />
    </div>
  );
}

export function Delegations({ setup }: { setup: AgentsSetup }): ReactElement {
  const job = useJob('delegate', { setup }, { usesEncoder: true });
  return (
    <Section title="Where each request goes">
      {setup.requests.map((request, index) => {
        const run = job.output?.[index];
        return (
          <details key={index} className="card agent-disclosure" open={index === 0}>
            <summary>
              <span className="call-summary" aria-live="polite" aria-atomic="true">
                <span>
                  {request.text}
                  <small className="muted">{run ? describeDelegation(run) : '…'}</small>
                </span>
                {run?.correct !== undefined && <Mark met={run.correct} />}
              </span>
            </summary>
            {run && (
              <div className="stack tight">
                <Sequence label="The run" messages={sequenceOf(run)} />
                <ChoiceBar choice={run.handedTo} noun="subagent" />
                <ChoiceBar choice={run.tool} noun="tool" />
              </div>
            )}
          </details>
        );
      })}
      <JobStatus job={job} />
      <EncoderStatus />
    </Section>
  );
}
