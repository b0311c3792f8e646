import { type ReactElement, useCallback, useMemo, useState } from 'react';
import { limits } from '../../../sandbox/limits.ts';
import { toolDefinitionSchema } from '../../../sandbox/tools/definition.ts';
import { z } from '../../../sandbox/zod.ts';
import { JsonField } from '../editor/JsonField.tsx';
import { Pager, usePaging } from '../parts/Pager.tsx';
import { canEdit } from '../simulators/panel-props.ts';
import { annotateTools } from './annotate-tools.ts';
import type { EditorProps } from './editor-props.ts';
import { toolVocabulary } from './vocabulary.ts';
import { withTools } from './with-tools.ts';

interface Props extends EditorProps {
  isBroken: boolean;
  onBroken(isBroken: boolean): void;
}

const PAGE_SIZE = 40;

export default function ToolsJson(props: Props): ReactElement {
  const { workspace, onChange, editable, findings, evidence, isBroken, onBroken } = props;
  const { tools } = workspace;
  const paging = usePaging(tools.length, PAGE_SIZE);
  const { start } = paging;
  // Counted from the end, so that tools can be added to the page or deleted from it without the text jumping.
  const [typedPage, setTypedPage] = useState<{ start: number; following: number; total: number }>();
  const isTyped = typedPage?.start === start && typedPage.total === tools.length;
  const end = isTyped ? tools.length - typedPage.following : Math.min(tools.length, start + PAGE_SIZE);
  const shown = useMemo(() => tools.slice(start, end), [tools, start, end]);
  const annotate = useCallback(
    (text: string) => annotateTools(text, start, findings, evidence),
    [start, findings, evidence],
  );
  const schema = z
    .array(toolDefinitionSchema, 'This view takes a list of tools in square brackets.')
    .max(limits.tools - tools.length + shown.length, `A workspace holds at most ${limits.tools} tools.`);

  function replacePage(page: typeof tools): void {
    const changed = tools.toSpliced(start, shown.length, ...page);
    setTypedPage({ start, following: tools.length - end, total: changed.length });
    onChange(withTools(workspace, changed));
  }

  return (
    <div className="stack tight">
      <JsonField
        key={start}
        label="Tools as JSON"
        value={shown}
        schema={schema}
        onChange={canEdit(editable, 'tools') ? replacePage : undefined}
        onBroken={onBroken}
        annotate={annotate}
        completions={toolVocabulary}
      />
      <fieldset disabled={isBroken}>
        <Pager paging={paging} noun="tools" />
      </fieldset>
      <p className="muted small">
        Ctrl+Space completes a key between quotes. F8 goes to the next finding. Tab leaves the editor.
      </p>
    </div>
  );
}
