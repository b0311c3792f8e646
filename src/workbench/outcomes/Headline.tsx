import type { ReactElement } from 'react';
import type { PromptOutcome } from './report.ts';
import { headlineOf } from './verdicts.ts';

export function Headline({ outcomes, noun }: { outcomes: PromptOutcome[]; noun?: string }): ReactElement {
  const { figure, rest } = headlineOf(outcomes, noun);
  return (
    <p className="headline" role="status">
      <strong>{figure}</strong> {rest}{' '}
      {outcomes.some(({ selection }) => selection?.provisional) && (
        <span className="badge warn">provisional</span>
      )}
    </p>
  );
}
