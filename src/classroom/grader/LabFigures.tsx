import type { ReactElement } from 'react';
import { listOf } from '../../../sandbox/tools/wording.ts';
import { Bar } from '../../components/Bar.tsx';
import { Markdown } from '../../workbench/lab/Markdown.tsx';
import { Pager, pageOf, usePaging } from '../../workbench/parts/Pager.tsx';
import { labPartsOf } from '../assignment/materials.ts';
import type { IdenticalWork } from '../grading/identical.ts';
import { markOf } from '../grading/mark.ts';
import { failedChecks } from '../grading/statistics.ts';
import { Counts } from './Counts.tsx';
import type { ResultsProps } from './results-props.ts';

const PAGE = 10;

function Identical({ groups }: { groups: IdenticalWork[] }): ReactElement {
  const paging = usePaging(groups.length, PAGE);
  return (
    <section className="stack tight" aria-labelledby="identical">
      <h3 id="identical">Identical free text</h3>
      <p className="muted small">
        {groups.length === 0
          ? 'No two learners wrote the same sentences.'
          : 'A reason to ask, and no proof: they may have worked as a pair, or copied from one lesson.'}
      </p>
      {pageOf(groups, paging).map(({ part, what, text, learners }, index) => (
        <div key={index} className="notice stack tight class-lines">
          <b>
            {listOf(learners.map(({ submission }) => submission.learner.name))}: the {what} in {part.label}
          </b>
          <q className="grader-quote">{text}</q>
        </div>
      ))}
      <Pager paging={paging} noun="groups" />
    </section>
  );
}

export function LabFigures(props: ResultsProps): ReactElement {
  const { results } = props;
  const labs = labPartsOf(results.materials.parts);
  const failed = failedChecks(results);
  const paging = usePaging(failed.length, PAGE);
  if (labs.length === 0) return <p className="muted">This assignment has no labs.</p>;

  return (
    <div className="stack loose">
      <ul className="plain class-rows" aria-label="Labs">
        {labs.map((part) => {
          const marks = results.learners.map((learner) => markOf(learner, part));
          return (
            <li key={part.key}>
              <span>
                <b>{part.label}.</b> {part.title}
                <span className="muted small class-hint">
                  {marks.filter(({ isAttempted }) => isAttempted).length} attempted,{' '}
                  {marks.filter(({ grade }) => grade?.passed).length} passed
                </span>
              </span>
              <Counts {...props} part={part} />
            </li>
          );
        })}
      </ul>
      <section className="stack" aria-labelledby="failed">
        <h3 id="failed">Most failed checks</h3>
        {failed.length === 0 && <p className="muted">No repair that was handed in fails a check.</p>}
        {pageOf(failed, paging).map((check, index) => (
          <div key={index} className="grader-share">
            <p>
              <Markdown inline text={check.title} />
              <span className="muted small class-hint">
                {check.part.label}. <Markdown inline text={check.principle} />
              </span>
            </p>
            <Bar share={check.failed / check.graded} tone="bad" />
            <span className="small">
              {check.failed} of {check.graded} failed
            </span>
          </div>
        ))}
        <Pager paging={paging} noun="checks" />
      </section>
      <Identical groups={results.identical} />
    </div>
  );
}
