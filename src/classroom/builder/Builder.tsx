import { type ReactElement, useEffect, useState } from 'react';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { OtherVersions } from '../../storage/OtherVersions.tsx';
import { useJob } from '../../workbench/engine/use-job.ts';
import { Tabs } from '../../workbench/parts/Tabs.tsx';
import { type LabDraft, ownLabs } from '../teach/saved.ts';
import { useKept } from '../ui/use-kept.ts';
import { BriefStep } from './BriefStep.tsx';
import { ChecksStep } from './ChecksStep.tsx';
import { ProofLine, ProofStep } from './ProofStep.tsx';
import { SolutionStep, StarterStep } from './WorkspaceSteps.tsx';
import './builder.css';

const steps = {
  brief: '1 Brief',
  starter: '2 Starter',
  solution: '3 Solution',
  checks: '4 Checks',
  proof: '5 Prove and use',
};

type Step = keyof typeof steps;

export function Builder({ initial }: { initial: LabDraft }): ReactElement {
  const draftKey = ownLabs.keyOf(initial.lab.id);
  const [draft, update] = useKept(draftKey, initial);
  const [step, setStep] = useState<Step>('brief');
  const { lab, isProved } = draft;
  const job = useJob('proveLab', { lab }, { usesEncoder: true });
  const isNewlyProved = !isProved && job.isCurrent && job.output?.holds;
  useEffect(() => {
    if (isNewlyProved) update((now) => ({ ...now, isProved: true }));
  }, [isNewlyProved, update]);

  const props = {
    lab,
    onChange: (changed: Lab): void => update((now) => ({ ...now, lab: changed, isProved: false })),
  };
  const order = Object.keys(steps) as Step[];
  const next = order[order.indexOf(step) + 1];

  function moveOn(to: Step): void {
    setStep(to);
    document.querySelectorAll<HTMLElement>('.builder > .tabs > *')[order.indexOf(to)]?.focus();
  }

  return (
    <div className="stack builder">
      <OtherVersions draftKey={draftKey} current={draft} onSwitch={(other) => update(() => other)} />
      <ProofLine job={job} />
      <Tabs label="Steps" tabs={steps} current={step} onChange={setStep}>
        {step === 'brief' && <BriefStep {...props} />}
        {step === 'starter' && <StarterStep {...props} />}
        {step === 'solution' && <SolutionStep {...props} />}
        {step === 'checks' && <ChecksStep {...props} />}
        {step === 'proof' && <ProofStep lab={lab} job={job} />}
      </Tabs>
      {next && (
        <p>
          <button type="button" className="button primary" onClick={() => moveOn(next)}>
            Next: {steps[next].slice(2)}
          </button>
        </p>
      )}
    </div>
  );
}
