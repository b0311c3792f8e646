import type { ReactElement } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { listOf } from '../../../sandbox/tools/wording.ts';
import { resubmissionRules } from '../grading/resubmissions.ts';
import type { Results } from '../grading/results.ts';
import { summaryOf } from '../grading/statistics.ts';

const bandName = (band: number): string =>
  band === 9 ? '90 to 100%' : `${band * 10} to under ${band * 10 + 10}%`;

function Distribution({ bands }: { bands: number[] }): ReactElement {
  const tallest = Math.max(...bands);
  return (
    <figure className="stack tight">
      <ol className="plain grader-bands" aria-label="Score distribution">
        {bands.map((count, band) => (
          <li key={band}>
            <span className="visually-hidden">
              {bandName(band)}: {counted(count, 'learner')}
            </span>
            <b aria-hidden="true">{count || ''}</b>
            <i style={{ height: `${(6 * count) / tallest}rem` }} />
            <span aria-hidden="true">{band * 10}</span>
          </li>
        ))}
      </ol>
      <figcaption className="muted small">Learners by score, in bands of ten per cent</figcaption>
    </figure>
  );
}

export function Overview({ results, isSample }: { results: Results; isSample: boolean }): ReactElement {
  const { materials, parts, learners, possible, missing, setAside, notes } = results;
  const { passMark, resubmissions } = materials.assignment;
  const { mean, median, passed, bands } = summaryOf(learners);
  const unusable = setAside.filter(({ reason }) => reason === 'unusable').length;
  const ungraded = learners.filter(({ flags }) => flags.some(({ kind }) => kind === 'ungraded')).length;
  const leftOut = materials.parts
    .filter((part) => part.kind !== 'lesson' && !parts.includes(part))
    .map(({ label }) => label);
  const warnings = [
    ...notes,
    ungraded > 0 &&
      `A lab could not be graded, and scores nothing, for ${counted(ungraded, 'learner')}. Their flag gives the cause.`,
    leftOut.length > 0 && `You have left ${listOf(leftOut)} out of the total.`,
    unusable > 0 && `${counted(unusable, 'file')} could not be used. “Set aside”, below, gives each cause.`,
    missing.length > 0 && `No work from ${counted(missing.length, 'learner')} on the roster.`,
  ].filter((warning) => warning !== false);
  const figures = {
    Graded: learners.length,
    Passed: passed,
    Mean: `${Math.round(mean)}%`,
    Median: `${Math.round(median)}%`,
  };

  return (
    <section className="stack" aria-labelledby="results">
      <h2 id="results">Results</h2>
      {isSample && (
        <p className="notice accent">
          This class is made up, to show what you will get. Adding real files replaces it.
        </p>
      )}
      <div className="grader-overview">
        <div className="stack">
          <dl className="grader-figures">
            {Object.entries(figures).map(([name, figure]) => (
              <div key={name}>
                <dt className="eyebrow">{name}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
          <p className="muted small">
            Out of {counted(possible, 'point')}, with a pass mark of {passMark}%.{' '}
            {resubmissionRules[resubmissions]}. Every mark was worked out afresh from answers and workspaces.
          </p>
        </div>
        <Distribution bands={bands} />
      </div>
      {warnings.length > 0 && (
        <ul className="plain notice warn">
          {warnings.map((warning) => (
            <li key={warning}>{warning}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
