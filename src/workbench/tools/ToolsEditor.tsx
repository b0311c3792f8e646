import { lazy, type ReactElement, Suspense, useState } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import { Choice } from '../parts/Choice.tsx';
import type { EditorProps } from './editor-props.ts';
import { ToolForms } from './ToolForms.tsx';
import './tools.css';

const ToolsJson = lazy(() => import('./ToolsJson.tsx'));

/** The same tools as a form or as JSON. */
export function ToolsEditor(props: EditorProps): ReactElement {
  const [chosen, choose] = useState({ view: 'form' as 'form' | 'json', reveal: props.reveal });
  const [isBroken, setBroken] = useState(false);
  const isNewReveal = props.reveal !== chosen.reveal;
  // Only the form can show one tool, but leaving the JSON would lose text that cannot be read yet.
  const view = isNewReveal && !isBroken ? 'form' : chosen.view;
  return (
    <div className="stack tight">
      <div className="row spread">
        <span className="field-title">{counted(props.workspace.tools.length, 'tool')}</span>
        <Choice
          label="View of the tools"
          options={{ form: 'Form', json: 'JSON' }}
          value={view}
          disabled={isBroken}
          onChange={(next) => choose({ view: next, reveal: props.reveal })}
        />
      </div>
      {view === 'form' ? (
        <ToolForms {...props} reveal={isNewReveal ? props.reveal : undefined} />
      ) : (
        <Suspense fallback={<p className="muted small">Loading the editor…</p>}>
          <ToolsJson {...props} isBroken={isBroken} onBroken={setBroken} />
        </Suspense>
      )}
    </div>
  );
}
