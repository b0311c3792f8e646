import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Annotations, Editor, EditorOptions } from './code-mirror.ts';
import './code-editor.css';

export interface CodeEditorProps extends Partial<Annotations>, Omit<EditorOptions, 'readOnly' | 'onChange'> {
  /** Without it, the text is read-only. Pass the new text straight back as `value`. */
  onChange?: (value: string) => void;
}

/** More than fills the box, and keeps a huge document out of the first layout. */
const PREVIEW_CHARACTERS = 6000;

/** Shows plain text until CodeMirror has loaded. Tab always moves focus on. */
export function CodeEditor(props: CodeEditorProps): ReactElement {
  const { value, label, language, completions, problems, highlights, onChange } = props;
  const readOnly = !onChange;
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const currentValue = useEffectEvent(() => value);
  const report = useEffectEvent((text: string) => onChange?.(text));

  useEffect(() => {
    let created: Editor | undefined;
    let removed = false;
    import('./code-mirror.ts').then(({ createEditor }) => {
      if (removed || !host.current) return;
      const options = { value: currentValue(), label, language, completions, readOnly, onChange: report };
      created = createEditor(host.current, options);
      setEditor(created);
    });
    return () => {
      removed = true;
      created?.destroy();
    };
  }, [label, language, completions, readOnly]);

  useEffect(() => editor?.setValue(value), [editor, value]);
  useEffect(
    () => editor?.annotate({ problems: problems ?? [], highlights: highlights ?? [] }),
    [editor, problems, highlights],
  );

  return (
    <div className={readOnly ? 'code-editor' : 'code-editor editable'}>
      <div ref={host} />
      {!editor && <pre className="code-editor-preview">{value.slice(0, PREVIEW_CHARACTERS)}</pre>}
    </div>
  );
}
