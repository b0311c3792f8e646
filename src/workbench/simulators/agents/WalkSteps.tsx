import type { ReactElement } from 'react';
import { type Fate, fateLabels, stepIds, stepTitles, type Walk } from '../../../../sandbox/agents/walk.ts';
import { CodeText } from '../parts/CodeText.tsx';

/** Running is not always good news, so fates get no green or red. */
export function FateBadge({ fate }: { fate: Fate }): ReactElement {
  const tone = fate === 'runs' ? 'accent' : fate === 'denied' || fate === 'unavailable' ? '' : 'warn';
  return <span className={`badge ${tone}`}>{fateLabels[fate]}</span>;
}

export function WalkSteps({ walk }: { walk: Walk }): ReactElement {
  const decidedAt = stepIds.indexOf(walk.decidedBy);
  return (
    <ol className="plain walk small">
      {stepIds.map((id, index) => {
        const step = walk.steps.find((each) => each.id === id);
        return (
          <li key={id} className={index === decidedAt ? 'is-decisive' : step ? 'is-passed' : 'muted'}>
            <b>{stepTitles[id]}</b> {step?.fate && <FateBadge fate={step.fate} />}
            {step ? (
              <p>
                <CodeText text={step.why} />
              </p>
            ) : index < decidedAt ? (
              'skipped'
            ) : (
              'not reached'
            )}
          </li>
        );
      })}
    </ol>
  );
}
