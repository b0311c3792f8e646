import { lazy, type ReactElement, Suspense, useState } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import type { Finding } from '../../../sandbox/tools/lint/rule.ts';
import { href } from '../../site.ts';
import type { OpenDocument } from '../document/use-document.ts';
import { EncoderStatus } from '../engine/EncoderStatus.tsx';
import { JobStatus } from '../engine/JobStatus.tsx';
import type { Precomputed } from '../engine/precomputed.ts';
import { useJob } from '../engine/use-job.ts';
import { useLiveRun } from '../live/use-live.ts';
import { Bench } from '../outcomes/Bench.tsx';
import { PromptList } from '../outcomes/PromptList.tsx';
import type { Report } from '../outcomes/report.ts';
import { useOutcomes } from '../outcomes/use-outcomes.ts';
import { Tabs } from '../parts/Tabs.tsx';
import { ReviewView } from '../review/ReviewView.tsx';
import { DefinitionsEditor } from '../tools/DefinitionsEditor.tsx';
import type { Reveal } from '../tools/editor-props.ts';

const SuiteView = lazy(() => import('../suite/SuiteView.tsx'));
const TraceTab = lazy(() => import('../trace/TraceTab.tsx'));
const CompareView = lazy(() => import('../compare/CompareView.tsx'));
const CostView = lazy(() => import('../cost/CostView.tsx'));
const LiveView = lazy(() => import('../live/LiveView.tsx'));

export interface FirstResults {
  suite: Precomputed<Report>;
  lint: Precomputed<Finding[]>;
}

interface Props {
  open: OpenDocument;
  initial: FirstResults;
}

const tabs = {
  prompts: 'Prompts',
  suite: 'Suite',
  trace: 'Trace',
  review: 'Review',
  compare: 'Compare',
  cost: 'Cost',
  live: 'Live',
};
const simulatedTabs = ['prompts', 'suite', 'trace', 'compare'];
const noFindings: Finding[] = [];

/** One document's editor and every view of its results. */
export function Workbench({ open, initial }: Props): ReactElement {
  const { workspace, pinned } = open.document;
  const { tools, system } = workspace;
  const [opened] = useState(workspace);
  const [tab, setTab] = useState<keyof typeof tabs>('prompts');
  const [reveal, setReveal] = useState<Reveal>();
  const [liveModel, setLiveModel] = useState<string>();
  const outcomes = useOutcomes(workspace, initial.suite);
  const review = useJob('lint', { tools, system }, { initial: initial.lint });
  const liveRun = useLiveRun('suite');
  const findings = review.output ?? noFindings;
  const errorCount = findings.filter(({ severity }) => severity === 'error').length;
  const onReveal = (tool: string): void => setReveal({ tool });

  const views: Record<typeof tab, ReactElement> = {
    prompts: (
      <PromptList
        workspace={workspace}
        outcomes={outcomes}
        onPrompts={(prompts) => open.edit({ workspace: { ...workspace, prompts } })}
        onReveal={onReveal}
        actions={
          <button type="button" className="link-button" onClick={() => setTab('trace')}>
            Trace it
          </button>
        }
      />
    ),
    suite: <SuiteView workspace={workspace} mock={outcomes.job} live={liveRun.last?.output} />,
    trace: (
      <TraceTab
        workspace={workspace}
        promptIndex={outcomes.openIndex}
        onPrompt={outcomes.open}
        liveModel={liveModel}
      />
    ),
    review: (
      <>
        <JobStatus job={review} />
        {review.output && <ReviewView findings={findings} toolCount={tools.length} onReveal={onReveal} />}
      </>
    ),
    compare: (
      <CompareView
        workspace={workspace}
        opened={opened}
        pinned={pinned}
        onPin={(version) => open.edit({ pinned: version })}
      />
    ),
    cost: (
      <CostView workspace={workspace} previous={open.history.past.at(-1)?.workspace} onReveal={onReveal} />
    ),
    live: <LiveView workspace={workspace} run={liveRun} model={liveModel} onModel={setLiveModel} />,
  };

  return (
    <Bench
      report={outcomes.job.output}
      editor={
        <DefinitionsEditor
          workspace={workspace}
          onChange={(changed) => open.edit({ workspace: changed })}
          findings={findings}
          evidence={outcomes.evidence}
          reveal={reveal}
        />
      }
    >
      <Tabs
        label="Results"
        tabs={{
          ...tabs,
          review: (
            <>Review {errorCount > 0 && <span className="badge bad">{counted(errorCount, 'error')}</span>}</>
          ),
        }}
        current={tab}
        onChange={setTab}
      >
        {simulatedTabs.includes(tab) && <EncoderStatus />}
        {/* The build would stream a suspended view with an inline script, which the security policy forbids. */}
        {tab === 'prompts' ? (
          views.prompts
        ) : (
          <Suspense fallback={<p className="muted small">Loading…</p>}>{views[tab]}</Suspense>
        )}
      </Tabs>
      {simulatedTabs.includes(tab) && workspace.prompts.length > 0 && (
        <p className="muted small">
          Still the wrong tool? <a href={href('reference/wrong-tool/')}>Work through the usual causes</a>.
        </p>
      )}
    </Bench>
  );
}
