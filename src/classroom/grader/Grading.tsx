import { type ReactElement, useMemo, useState } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { OtherVersions } from '../../storage/OtherVersions.tsx';
import { Tabs } from '../../workbench/parts/Tabs.tsx';
import type { Materials } from '../assignment/materials.ts';
import type { Adjustments } from '../grading/adjustments.ts';
import type { Source } from '../grading/collect.ts';
import { resultsOf } from '../grading/results.ts';
import type { Roster } from '../sheets/roster.ts';
import { ownAdjustments } from '../teach/saved.ts';
import { EncoderProgress } from '../ui/EncoderProgress.tsx';
import { Problem } from '../ui/Problem.tsx';
import { useKept } from '../ui/use-kept.ts';
import { Exports } from './Exports.tsx';
import { HeatMap } from './HeatMap.tsx';
import { LabFigures } from './LabFigures.tsx';
import { Overview } from './Overview.tsx';
import { People } from './People.tsx';
import { QuestionFigures } from './QuestionFigures.tsx';
import type { ResultsProps } from './results-props.ts';
import { SetAsideList } from './SetAsideList.tsx';
import { useMarking } from './use-marking.ts';

interface Props {
  materials: Materials;
  initial: Adjustments;
  sources: Source[];
  isSample: boolean;
  roster: Roster | undefined;
}

function Details(props: ResultsProps): ReactElement {
  const { learners, missing, setAside, roster } = props.results;
  const tabs = {
    learners: `Learners (${learners.length})`,
    labs: 'Labs',
    questions: 'Questions',
    missing: roster ? `Missing (${missing.length})` : 'Missing',
    files: `Set aside (${setAside.length})`,
  };
  const [tab, setTab] = useState<keyof typeof tabs>('learners');
  return (
    <section className="stack" aria-label="Details">
      <Tabs label="Details" tabs={tabs} current={tab} onChange={setTab}>
        {tab === 'learners' && <HeatMap {...props} />}
        {tab === 'labs' && <LabFigures {...props} />}
        {tab === 'questions' && <QuestionFigures {...props} />}
        {tab === 'missing' && missing.length > 0 && (
          <People
            people={missing}
            caption="On the roster, with no submission that could be matched to them"
          />
        )}
        {tab === 'missing' && missing.length === 0 && (
          <p className="muted">
            {roster ? 'Everyone on the roster has handed in.' : 'Add a roster to see who has not handed in.'}
          </p>
        )}
        {tab === 'files' && <SetAsideList files={setAside} />}
      </Tabs>
    </section>
  );
}

export function Grading({ materials, initial, sources, isSample, roster }: Props): ReactElement {
  const draftKey = ownAdjustments.keyOf(materials.assignment.id);
  const [adjustments, keep] = useKept(draftKey, initial);
  // What is tried on a made-up class must not reach the real one.
  const [trial, tryOut] = useKept(undefined, initial);
  const [applied, adjust] = isSample ? [trial, tryOut] : [adjustments, keep];
  const { progress, markedClass, problem } = useMarking(materials, sources);
  const results = useMemo(
    () => markedClass && resultsOf(markedClass, applied, roster),
    [markedClass, applied, roster],
  );

  return (
    <>
      <p className="visually-hidden" role="status">
        {results &&
          `Graded ${counted(results.learners.length, 'learner')}. Set aside ${counted(results.setAside.length, 'file')}.`}
      </p>
      <OtherVersions draftKey={draftKey} current={adjustments} onSwitch={(other) => keep(() => other)} />
      <Problem text={problem} />
      {progress && (
        <div className="stack">
          <EncoderProgress />
          <label className="stack tight small">
            {progress.total > 0 ? `Grading ${progress.done + 1} of ${progress.total}` : 'Reading the files…'}
            <progress className="class-progress" value={progress.done} max={Math.max(1, progress.total)} />
          </label>
        </div>
      )}
      {results?.learners.length === 0 && (
        <section className="stack" aria-labelledby="nothing">
          <h2 id="nothing">Nothing could be graded</h2>
          <p>Check that the right assignment is chosen above.</p>
          <SetAsideList files={results.setAside} />
        </section>
      )}
      {results && results.learners.length > 0 && (
        <>
          <Overview results={results} isSample={isSample} />
          <Exports results={results} adjust={adjust} />
          <Details results={results} adjust={adjust} />
        </>
      )}
    </>
  );
}
