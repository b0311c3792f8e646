import type { ReactElement, ReactNode } from 'react';
import type { PromptChange } from '../../../sandbox/run/compare-runs.ts';
import { namesOrNoCall } from '../outcomes/verdicts.ts';
import { Pager, pageOf, usePaging } from '../parts/Pager.tsx';

interface Props {
  changes: PromptChange[];
  /** What the two sides are called. */
  sides: [before: string, after: string];
  badgeOf(change: PromptChange): { text: string; tone: string };
  detailOf?: (change: PromptChange) => ReactNode;
}

/** Prompts with what each of two runs called. */
export function ChangeList({ changes, sides, badgeOf, detailOf }: Props): ReactElement {
  const paging = usePaging(changes.length, 20);
  return (
    <>
      <ul className="plain ruled" aria-label={sides.join(' against ')}>
        {pageOf(changes, paging).map((change) => {
          const { text, tone } = badgeOf(change);
          return (
            <li key={change.text} className="change-row">
              <span className="prompt-text">{change.text}</span>{' '}
              <span className={`badge ${tone}`}>{text}</span>
              <span className="prompt-route">
                {sides[0]} <span className="mono called">{namesOrNoCall(change.before.tools)}</span> ·{' '}
                {sides[1]} <span className="mono called">{namesOrNoCall(change.after.tools)}</span>
              </span>
              {detailOf?.(change)}
            </li>
          );
        })}
      </ul>
      <Pager paging={paging} noun="prompts" />
    </>
  );
}
