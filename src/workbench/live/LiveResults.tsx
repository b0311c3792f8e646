import type { ReactElement } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { compareRuns, type PromptChange } from '../../../sandbox/run/compare-runs.ts';
import { costOf, formatCost } from '../../../sandbox/run/cost.ts';
import { allInput } from '../../../sandbox/run/usage.ts';
import { ChangeList } from '../compare/ChangeList.tsx';
import { FailureNotice } from '../outcomes/FailureNotice.tsx';
import { Headline } from '../outcomes/Headline.tsx';
import { Reply } from '../outcomes/Reply.tsx';
import type { Report } from '../outcomes/report.ts';

interface Props {
  live: Report;
  model: string;
  /** The mock's answers to the same workspace. */
  mock?: Report;
}

const MOST_FAILURES_SHOWN = 5;

function badgeOf({ change, after }: PromptChange): { text: string; tone: string } {
  if (change === 'same') return { text: after.accuracy === 0 ? 'agree, both wrong' : 'agree', tone: '' };
  return {
    text: { fixed: 'disagree, live did better', broken: 'disagree, live did worse', changed: 'disagree' }[
      change
    ],
    tone: 'warn',
  };
}

export function LiveResults({ live, model, mock }: Props): ReactElement {
  const { outcomes, total, usage } = live;
  const failures = Map.groupBy(
    outcomes.filter(({ failure }) => failure),
    ({ failure }) => failure?.kind,
  );
  const replies = Map.groupBy(outcomes, ({ prompt }) => prompt.text);
  const isMockProvisional = mock?.outcomes.some(({ selection }) => selection?.provisional);
  const changes = compareRuns(mock?.outcomes ?? [], outcomes).sort(
    (a, b) => Number(a.change === 'same') - Number(b.change === 'same'),
  );
  return (
    <>
      {outcomes.length > 0 && <Headline outcomes={outcomes} noun="live run" />}
      <p className="muted small" role="status">
        {outcomes.length < total &&
          `Stopped after ${outcomes.length} of ${counted(total, 'request')}; those results are kept. `}
        {model} used {counted(allInput(usage), 'input token')} and {counted(usage.output, 'output token')},
        costing {formatCost(costOf(usage, model))}.
      </p>
      {[...failures].map(([kind, failed]) => (
        <div key={kind} className="stack tight">
          {failed[0]?.failure && <FailureNotice failure={failed[0].failure} />}
          <p className="muted small">
            {counted(failed.length, 'request')}, including:{' '}
            {[...new Set(failed.map(({ prompt }) => `“${prompt.text}”`))]
              .slice(0, MOST_FAILURES_SHOWN)
              .join(', ')}
          </p>
        </div>
      ))}
      <ChangeList
        changes={changes}
        sides={[isMockProvisional ? 'provisional mock' : 'mock', 'live']}
        badgeOf={badgeOf}
        detailOf={({ text }) => (
          <details className="small">
            <summary className="muted">Claude’s reply</summary>
            <div className="stack tight">
              {replies.get(text)?.map((outcome, index) => (
                <Reply key={index} outcome={outcome} />
              ))}
            </div>
          </details>
        )}
      />
    </>
  );
}
