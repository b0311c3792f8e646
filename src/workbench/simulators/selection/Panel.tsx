import { type ReactElement, useMemo, useState } from 'react';
import type { Finding } from '../../../../sandbox/tools/lint/rule.ts';
import type { PromptCase } from '../../../../sandbox/workspace.ts';
import { EncoderStatus } from '../../engine/EncoderStatus.tsx';
import type { Precomputed } from '../../engine/precomputed.ts';
import { Bench } from '../../outcomes/Bench.tsx';
import { PromptList } from '../../outcomes/PromptList.tsx';
import type { Report } from '../../outcomes/report.ts';
import { useOutcomes } from '../../outcomes/use-outcomes.ts';
import { DefinitionsEditor } from '../../tools/DefinitionsEditor.tsx';
import type { Reveal } from '../../tools/editor-props.ts';
import { canEdit, type PanelProps } from '../panel-props.ts';

export interface SelectionPanelProps extends PanelProps {
  /** From `precompute('suite', { workspace })`, so that the first results are in the HTML. */
  initial?: Precomputed<Report>;
}

/** Findings, advice or an open explanation would hand over the diagnosis that a lab asks for. */
const noFindings: Finding[] = [];

export default function Panel({ workspace, onChange, editable, initial }: SelectionPanelProps): ReactElement {
  // Where the prompts are fixed, the learner's own are tried here and stay out of the workspace.
  const [tried, setTried] = useState<PromptCase[]>([]);
  const locked = canEdit(editable, 'prompts') ? undefined : workspace.prompts.length;
  const shown = useMemo(
    () => ({ ...workspace, prompts: [...workspace.prompts, ...tried] }),
    [workspace, tried],
  );
  const outcomes = useOutcomes(shown, initial, !editable);
  const [reveal, setReveal] = useState<Reveal>();

  return (
    <Bench
      report={outcomes.job.output}
      editor={
        <DefinitionsEditor
          workspace={workspace}
          onChange={onChange}
          editable={editable}
          findings={noFindings}
          evidence={outcomes.evidence}
          reveal={reveal}
        />
      }
    >
      <EncoderStatus />
      <PromptList
        workspace={shown}
        outcomes={outcomes}
        locked={locked}
        advises={!editable}
        onPrompts={(prompts) =>
          locked === undefined ? onChange({ ...workspace, prompts }) : setTried(prompts.slice(locked))
        }
        onReveal={(tool) => setReveal({ tool })}
      />
    </Bench>
  );
}
