import type { ReactElement, ReactNode } from 'react';
import type { Evidence, Selection } from '../../../sandbox/selector/types.ts';
import { Bar } from '../../components/Bar.tsx';
import { percent } from '../../components/format.ts';

import { Reply } from './Reply.tsx';
import type { PromptOutcome } from './report.ts';
import { decisiveEvidence } from './verdicts.ts';

interface Props {
  outcome: PromptOutcome;
  onReveal(tool: string): void;
}

const placeOf = ({ source, tool, weight }: Evidence): string =>
  source === 'system' ? 'In the system prompt' : `${weight < 0 ? 'Against' : 'For'} ${tool}`;

function Chance({
  share,
  isExpected,
  children,
}: {
  share: number;
  isExpected?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <li>
      <span>
        {children} {isExpected && <span className="badge">expected</span>}
      </span>
      <Bar share={share} tone={isExpected ? 'accent' : 'rival'} />
      <span>{percent(share)}</span>
    </li>
  );
}

function Chances({ outcome, selection, onReveal }: Props & { selection: Selection }): ReactElement {
  const { expected } = outcome.prompt;
  return (
    <ul className="plain shares" aria-label="Chance of each outcome">
      {selection.candidates.map(({ tool, probability }) => (
        <Chance key={tool} share={probability} isExpected={expected?.includes(tool)}>
          <button
            type="button"
            className="link-button mono"
            title="Go to this tool"
            onClick={() => onReveal(tool)}
          >
            {tool}
          </button>
        </Chance>
      ))}
      <Chance share={selection.noCallProbability} isExpected={expected?.length === 0}>
        no call
      </Chance>
    </ul>
  );
}

/** Why a prompt went where it did: the chances, the reason, then the sentences behind it. */
export function Explanation({ outcome, advice, onReveal }: Props & { advice?: string }): ReactElement {
  const { selection } = outcome;

  const evidence = decisiveEvidence(outcome);
  return (
    <>
      {selection && (
        <>
          <Chances outcome={outcome} selection={selection} onReveal={onReveal} />
          <p>{[selection.reason, ...selection.ruleNotes].join(' ')}</p>
          {evidence.length > 0 && (
            <ul className="plain evidence" aria-label="Sentences that decided it">
              {evidence.map((piece) => (
                <li key={`${piece.tool} ${piece.text}`}>
                  <q className={piece.weight < 0 ? 'highlight-repels' : 'highlight-attracts'}>{piece.text}</q>{' '}
                  <span className="muted">
                    {placeOf(piece)}. {piece.note}
                  </span>
                </li>
              ))}
            </ul>
          )}
          {advice && (
            <p className="notice accent">
              <strong>Try this.</strong> {advice}
            </p>
          )}
        </>
      )}
      <Reply outcome={outcome} />
    </>
  );
}
