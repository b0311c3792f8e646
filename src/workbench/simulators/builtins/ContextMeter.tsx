import type { ReactElement } from 'react';
import type { Session } from '../../../../sandbox/builtins/session.ts';
import { counted } from '../../../../sandbox/counted.ts';
import { Section } from '../parts/Section.tsx';

/** A share of the bar below which a call's number would not fit. */
const LABELLED_SHARE = 0.05;

export function ContextMeter({ session, budget }: { session: Session; budget: number }): ReactElement {
  const { steps, tokens } = session;
  const scale = Math.max(tokens, budget);
  const over = tokens > budget;
  return (
    <Section title="Context spent">
      <div className={`context-meter ${over ? 'bad' : 'accent'}`} aria-hidden="true">
        {steps.map((step, index) => (
          <span key={index} style={{ width: `${(step.tokens / scale) * 100}%` }}>
            {step.tokens / scale >= LABELLED_SHARE && index + 1}
          </span>
        ))}
        {over && <i style={{ left: `${(budget / scale) * 100}%` }} />}
      </div>
      <p className="small" role="status">
        About <strong>{tokens.toLocaleString('en-GB')}</strong> of {counted(budget, 'token')}, in{' '}
        {counted(steps.length, 'call')}. {over && <span className="badge bad">Over budget</span>}
      </p>
    </Section>
  );
}
