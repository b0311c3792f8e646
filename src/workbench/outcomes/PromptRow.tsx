import type { ReactElement, ReactNode } from 'react';
import { toolsCalled } from '../../../sandbox/run/calls.ts';
import type { PromptCase } from '../../../sandbox/workspace.ts';
import { percent } from '../../components/format.ts';
import { Icon } from '../parts/Icon.tsx';
import type { PromptOutcome } from './report.ts';
import { VerdictMark } from './VerdictMark.tsx';
import { namesOrNoCall, unfinishedCall, verdictOf } from './verdicts.ts';

interface Props {
  prompt: PromptCase;
  outcome?: PromptOutcome;
  isOpen: boolean;
  onToggle(): void;
  children: ReactNode;
}

function Route({ outcome }: { outcome: PromptOutcome }): ReactElement {
  const { selection, prompt, correct, failure, calls, mismatches } = outcome;
  if (failure) return <>No reply</>;
  const called = toolsCalled(outcome);
  const wanting = unfinishedCall(outcome);
  const chance =
    called.length === 0
      ? selection?.noCallProbability
      : selection?.candidates.find(({ tool }) => tool === called[0])?.probability;
  return (
    <>
      <span className="mono called">{namesOrNoCall(called)}</span>
      {wanting
        ? ` · asks for the ${wanting.missing.join(', ')} that ${wanting.tool} needs`
        : chance !== undefined && called.length < 2 && ` ${percent(chance)}`}
      {correct === false && (
        <>
          {' · expected '}
          <span className="mono">{namesOrNoCall(prompt.expected ?? [])}</span>
        </>
      )}
      {mismatches.map((mismatch) => ` · ${mismatch}`)}
      {selection?.tooClose && ' · too close to call'}
      {calls.some(({ problems }) => problems.length > 0) && ' · invalid arguments'}
    </>
  );
}

export function PromptRow({ prompt, outcome, isOpen, onToggle, children }: Props): ReactElement {
  return (
    <li className="prompt-row">
      <button type="button" aria-expanded={isOpen} onClick={onToggle}>
        <VerdictMark verdict={outcome ? verdictOf(outcome) : 'unscored'} />
        <span>
          <span className="prompt-text">{prompt.text || 'An empty prompt'}</span>{' '}
          <span className="prompt-route">{outcome ? <Route outcome={outcome} /> : 'Not run yet'}</span>
        </span>
        <Icon name="chevron" />
      </button>
      {isOpen && <div className="stack">{children}</div>}
    </li>
  );
}
