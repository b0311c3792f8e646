import { useMemo, useState } from 'react';
import type { Evidence } from '../../../sandbox/selector/types.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';
import type { Precomputed } from '../engine/precomputed.ts';
import { type JobState, useJob } from '../engine/use-job.ts';
import type { PromptOutcome, Report } from './report.ts';
import { decisiveEvidence, verdictOf } from './verdicts.ts';

export interface Outcomes {
  job: JobState<Report>;
  /** By prompt. An entry is absent until that prompt has run. */
  byPrompt: (PromptOutcome | undefined)[];
  /** The prompt whose explanation is on show; -1 for none. */
  openIndex: number;
  open(index: number): void;
  /** The open prompt's decisive sentences, for the editor to highlight. */
  evidence: Evidence[];
}

/** Runs the prompts on the mock as the workspace changes. With `opensFirstMiss`, the first to go wrong starts open. */
export function useOutcomes(
  workspace: Workspace,
  initial?: Precomputed<Report>,
  opensFirstMiss = true,
): Outcomes {
  const job = useJob('suite', { workspace }, { usesEncoder: true, initial });
  const outcomes = job.output?.outcomes;
  const { prompts } = workspace;

  // Until the next run arrives, a prompt keeps its last outcome, even if it has moved or is being retyped.
  const byPrompt = useMemo(() => {
    const byText = new Map(outcomes?.map((outcome) => [outcome.prompt.text, outcome]));
    return prompts.map(({ text }, index) =>
      outcomes?.length === prompts.length ? outcomes[index] : byText.get(text),
    );
  }, [outcomes, prompts]);

  const [openIndex, open] = useState(opensFirstMiss ? undefined : -1);
  if (openIndex === undefined && outcomes?.every(({ selection }) => !selection?.provisional)) {
    open(outcomes.map(verdictOf).indexOf('wrong'));
  }
  const opened = byPrompt[openIndex ?? -1];
  const evidence = useMemo(() => decisiveEvidence(opened), [opened]);
  return { job, byPrompt, openIndex: openIndex ?? -1, open, evidence };
}
