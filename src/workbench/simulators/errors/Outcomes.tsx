import { type ReactElement, useState } from 'react';
import { runOutcome } from '../../../../sandbox/errors/run-outcome.ts';
import { type ErrorsSetup, resultFor } from '../../../../sandbox/errors/schema.ts';
import { Tabs } from '../../parts/Tabs.tsx';
import { Mark } from '../parts/Mark.tsx';
import { Section } from '../parts/Section.tsx';
import { Sequence } from '../parts/Sequence.tsx';
import { Verdict } from '../parts/Verdict.tsx';
import { LiveComparison } from './LiveComparison.tsx';
import { ReadingView } from './ReadingView.tsx';
import { ResultEditor } from './ResultEditor.tsx';

interface Props {
  setup: ErrorsSetup;
  model: string;
  canEditResult(id: string): boolean;
  onChange(results: ErrorsSetup['results']): void;
}

export function Outcomes({ setup, model, canEditResult, onChange }: Props): ReactElement | null {
  const [wanted, setWanted] = useState<string>();
  const cases = setup.outcomes.map((outcome) => {
    const result = resultFor(setup, outcome.id);
    return { outcome, result, run: runOutcome(outcome, result) };
  });
  const current = cases.find(({ outcome }) => outcome.id === wanted) ?? cases[0];
  if (!current) return null;
  const { outcome, result, run } = current;
  const tabs = cases.map((each) => [
    each.outcome.id,
    <span key={each.outcome.id}>
      <Mark met={each.run.recovered} />
      {each.outcome.title}
    </span>,
  ]);
  return (
    <Tabs
      label="What happened upstream"
      tabs={Object.fromEntries(tabs)}
      current={outcome.id}
      onChange={setWanted}
    >
      <div className="halves" key={outcome.id}>
        <div>
          <Section title="The backend answers">
            <pre>{outcome.upstream}</pre>
            <p className="small">{outcome.meaning}</p>
          </Section>
          <ResultEditor
            result={result}
            onChange={
              canEditResult(outcome.id)
                ? (next) => onChange({ ...setup.results, [outcome.id]: next })
                : undefined
            }
          />
          <ReadingView run={run} />
        </div>
        <div>
          <Verdict met={run.recovered} text={run.verdict} />
          <Sequence label="The agent's run" messages={run.messages} />
          <LiveComparison outcome={outcome} result={result} model={model} />
        </div>
      </div>
    </Tabs>
  );
}
