import { type ReactElement, useMemo, useState } from 'react';
import { type SuiteMetrics, suiteMetrics } from '../../../sandbox/run/metrics.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';
import { percent } from '../../components/format.ts';
import { JobStatus } from '../engine/JobStatus.tsx';
import { type JobState, useJob } from '../engine/use-job.ts';
import { Headline } from '../outcomes/Headline.tsx';
import type { PromptOutcome, Report } from '../outcomes/report.ts';
import { Choice } from '../parts/Choice.tsx';
import { Pager, pageOf, usePaging } from '../parts/Pager.tsx';
import { MatrixTable } from './MatrixTable.tsx';
import { confusionMatrix, MATRIX_SIDE, promptMatrix } from './matrices.ts';
import { OverlapMap } from './OverlapMap.tsx';

interface Props {
  workspace: Workspace;
  mock: JobState<Report>;
  live?: Report;
}

type Source = 'likeliest' | 'sampled' | 'live';
type Chart = 'prompts' | 'confusion' | 'overlap';

const SAMPLES = 10;
const noOutcomes: PromptOutcome[] = [];

const percentOrDash = (share?: number): string => (share === undefined ? '–' : percent(share));

function ToolScores({ tools }: Pick<SuiteMetrics, 'tools'>): ReactElement {
  const paging = usePaging(tools.length, MATRIX_SIDE);
  return (
    <>
      <table className="tool-scores">
        <caption>
          Low precision: the tool takes prompts that belong elsewhere. Low recall: it misses its own.
        </caption>
        <thead>
          <tr>
            {['Tool', 'Expected', 'Precision', 'Recall'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pageOf(tools, paging).map(({ tool, expected, precision, recall }) => (
            <tr key={tool}>
              <th scope="row" className="mono">
                {tool}
              </th>
              <td>{expected}</td>
              <td>{percentOrDash(precision)}</td>
              <td>{percentOrDash(recall)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager paging={paging} noun="scores" />
    </>
  );
}

function PromptChances({ outcomes }: { outcomes: PromptOutcome[] }): ReactElement {
  const paging = usePaging(outcomes.length, MATRIX_SIDE);
  return (
    <>
      <MatrixTable
        matrix={promptMatrix(pageOf(outcomes, paging))}
        corner="Prompt"
        caption="The mock’s chance, in per cent, of each likely tool. The expected one is outlined."
      />
      <Pager paging={paging} noun="prompts" />
    </>
  );
}

export default function SuiteView({ workspace, mock, live }: Props): ReactElement {
  const [source, setSource] = useState<Source>('likeliest');
  const [chart, setChart] = useState<Chart>('confusion');
  const sampled = useJob('suite', source === 'sampled' ? { workspace, repeats: SAMPLES } : undefined, {
    usesEncoder: true,
  });
  const outcomes = { likeliest: mock.output, sampled: sampled.output, live }[source]?.outcomes ?? noOutcomes;
  const metrics = useMemo(() => suiteMetrics(outcomes), [outcomes]);

  return (
    <>
      <div className="row spread">
        <Headline outcomes={outcomes} noun={source === 'likeliest' ? 'prompt' : 'run'} />
        {metrics.accuracy !== undefined && (
          <span className="badge accent">{percent(metrics.accuracy)} selection accuracy</span>
        )}
      </div>
      <div className="row spread">
        <Choice<Chart>
          label="Chart"
          options={{ confusion: 'Confusion', prompts: 'Chances', overlap: 'Overlap' }}
          value={chart}
          onChange={setChart}
        />
        <select
          className="small"
          aria-label="Runs to score"
          value={source}
          onChange={({ target }) => setSource(target.value as Source)}
        >
          <option value="likeliest">The mock’s likeliest choice</option>
          <option value="sampled">{SAMPLES} sampled runs of each</option>
          {live && <option value="live">The last live run</option>}
        </select>
      </div>
      {source !== 'live' && <JobStatus job={source === 'sampled' ? sampled : mock} />}
      {chart === 'overlap' && <OverlapMap tools={workspace.tools} />}
      {chart === 'prompts' && <PromptChances outcomes={mock.output?.outcomes ?? noOutcomes} />}
      {chart === 'confusion' &&
        (metrics.scored > 0 ? (
          <MatrixTable
            matrix={confusionMatrix(metrics)}
            corner="Expected"
            caption={`Rows were expected and columns were called. A count outside the outlines is a mistake.${metrics.tools.length >= MATRIX_SIDE ? ` The ${MATRIX_SIDE} most confused are shown.` : ''}`}
          />
        ) : (
          <p className="muted small">
            Under Prompts, say which tool each prompt should reach, and it is scored here.
          </p>
        ))}
      {chart === 'confusion' && metrics.tools.length > 0 && <ToolScores tools={metrics.tools} />}
    </>
  );
}
