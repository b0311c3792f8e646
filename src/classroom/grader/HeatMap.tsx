import { type ReactElement, useState } from 'react';
import { percent } from '../../components/format.ts';
import { useData } from '../../components/use-data.ts';
import { Choice } from '../../workbench/parts/Choice.tsx';
import { Pager, pageOf, usePaging } from '../../workbench/parts/Pager.tsx';
import type { Library } from '../assignment/library.ts';
import { flagLabels } from '../grading/flags.ts';
import type { Learner } from '../grading/results.ts';
import { shareOf, taskColumns } from '../grading/statistics.ts';
import { mean } from '../numbers.ts';
import { Tick } from '../ui/Field.tsx';
import { LearnerDialog } from './LearnerDialog.tsx';
import type { ResultsProps } from './results-props.ts';

const PAGE = 50;
const STRONGEST_SHADE = 45;

/** The darker the cell, the more was missed, so that the eye goes to what needs teaching. */
const Heat = ({ share }: { share: number }): ReactElement => (
  <td
    className="grader-heat"
    style={{
      background: `color-mix(in srgb, var(--accent) ${Math.round((1 - share) * STRONGEST_SHADE)}%, var(--surface))`,
    }}
  >
    {percent(share)}
  </td>
);

function Badges({ learner: { flags, override, score } }: { learner: Learner }): ReactElement {
  return (
    <span className="grader-badges">
      <span className={score.passed ? 'badge good' : 'badge bad'}>
        {score.passed ? 'Passed' : 'Not passed'}
      </span>
      {override?.points !== undefined && <span className="badge accent">Overridden</span>}
      {[...new Set(flags.map(({ kind }) => kind))].map((kind) => (
        <span key={kind} className="badge warn">
          {flagLabels[kind]}
        </span>
      ))}
    </span>
  );
}

export function HeatMap(props: ResultsProps): ReactElement {
  const { learners, parts, possible } = props.results;
  const tasks = useData<Library>('classroom').data?.tasks;
  const [view, setView] = useState({ search: '', order: 'name' as 'name' | 'score', isFlaggedOnly: false });
  const [openKey, setOpenKey] = useState<string>();
  const columns = taskColumns(parts);
  const found = learners.filter(
    ({ name, id, flags }) =>
      (!view.isFlaggedOnly || flags.length > 0) &&
      `${name} ${id}`.toLowerCase().includes(view.search.trim().toLowerCase()),
  );
  const shown = view.order === 'score' ? found.toSorted((a, b) => a.score.points - b.score.points) : found;
  const paging = usePaging(shown.length, PAGE);
  const opened = learners.find(({ key }) => key === openKey);

  return (
    <>
      <div className="row">
        <input
          type="search"
          aria-label="Find a learner"
          placeholder="Find a learner"
          value={view.search}
          onChange={({ target }) => setView({ ...view, search: target.value })}
        />
        <Choice
          label="Order"
          options={{ name: 'By name', score: 'Lowest first' }}
          value={view.order}
          onChange={(order) => setView({ ...view, order })}
        />
        <Tick checked={view.isFlaggedOnly} onChange={(isFlaggedOnly) => setView({ ...view, isFlaggedOnly })}>
          Flagged only
        </Tick>
      </div>
      <p className="muted small">
        The share earned in each task statement: the stronger the shade, the more was missed. Choose a name to
        see the work or override it.
      </p>
      <div className="scroll">
        <table className="grader-map" aria-label="Learners by task statement">
          <thead>
            <tr>
              <th scope="col">Learner</th>
              <th scope="col">Points of {possible}</th>
              {columns.map(({ task }) => (
                <th key={task} scope="col" className="grader-heat">
                  {task} <span className="grader-task">{tasks?.find(({ id }) => id === task)?.title}</span>
                </th>
              ))}
              <th scope="col">Result and flags</th>
            </tr>
          </thead>
          <tbody>
            <tr className="grader-class">
              <th scope="row">Whole class</th>
              <td>{mean(learners.map(({ score }) => score.points)).toFixed(1)}</td>
              {columns.map((column) => (
                <Heat key={column.task} share={mean(learners.map((learner) => shareOf(learner, column)))} />
              ))}
              <td />
            </tr>
            {pageOf(shown, paging).map((learner) => (
              <tr key={learner.key}>
                <th scope="row">
                  <button type="button" className="link-button" onClick={() => setOpenKey(learner.key)}>
                    {learner.name}
                  </button>{' '}
                  <span className="muted">· {learner.id}</span>
                </th>
                <td>
                  <b>{learner.score.points}</b>{' '}
                  <span className="muted">({Math.floor(learner.score.percent)}%)</span>
                </td>
                {columns.map((column) => (
                  <Heat key={column.task} share={shareOf(learner, column)} />
                ))}
                <td>
                  <Badges learner={learner} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {shown.length === 0 && <p className="muted">No learner matches.</p>}
      <Pager paging={paging} noun="learners" />
      {opened && <LearnerDialog {...props} learner={opened} onClose={() => setOpenKey(undefined)} />}
    </>
  );
}
