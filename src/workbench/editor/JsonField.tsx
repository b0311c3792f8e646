import { type ReactElement, useMemo, useRef, useState } from 'react';
import type { z } from '../../../sandbox/zod.ts';
import { CodeEditor } from './CodeEditor.tsx';
import type { Annotations } from './code-mirror.ts';
import type { Vocabulary } from './completions.ts';
import { type Fault, readEdit } from './read-edit.ts';

interface Props<T> {
  label: string;
  value: T;
  schema: z.ZodType<T>;
  /** Called with readable values only. Without it, the text is read-only. */
  onChange?: (value: T) => void;
  /** Told whether the text has stopped being readable. */
  onBroken?: (isBroken: boolean) => void;
  annotate?: (text: string) => Annotations;
  completions?: Vocabulary;
}

/** Edits a value as JSON. While the text cannot be read, the last good value stays in use. */
export function JsonField<T>(props: Props<T>): ReactElement {
  const { label, value, schema, onChange, onBroken, annotate, completions } = props;
  const tidy = useMemo(() => JSON.stringify(value, null, 2), [value]);
  // What was typed keeps its layout until something else, such as Undo, changes the value.
  const [typed, setTyped] = useState<{ text: string; standsFor: string; fault?: Fault }>();
  const draft = typed?.standsFor === tidy || typed?.fault ? typed : undefined;
  const text = draft?.text ?? tidy;
  const fault = draft?.fault;
  const host = useRef<HTMLDivElement>(null);

  const annotations = useMemo((): Partial<Annotations> | undefined => {
    if (!fault) return annotate?.(text);
    const from = Math.max(0, Math.min(fault.offset, text.length - 1));
    return { problems: [{ from, to: from + 1, severity: 'error', message: fault.message }] };
  }, [text, fault, annotate]);

  function edit(newText: string): void {
    const read = readEdit(newText, schema);
    onBroken?.('fault' in read);
    if ('fault' in read) {
      setTyped({ text: newText, standsFor: tidy, fault: read.fault });
      return;
    }
    setTyped({ text: newText, standsFor: JSON.stringify(read.value, null, 2) });
    onChange?.(read.value);
  }

  function discard(): void {
    setTyped(undefined);
    onBroken?.(false);
    host.current?.querySelector<HTMLElement>('[role=textbox]')?.focus();
  }

  return (
    <div className="stack tight" ref={host}>
      <CodeEditor
        label={label}
        value={text}
        onChange={onChange && edit}
        completions={completions}
        {...annotations}
      />
      <div role="status">
        {fault && (
          <p className="notice bad row spread" data-unreadable={fault.message}>
            <span>{fault.message} The last readable version is still in use.</span>
            <button type="button" className="button small" onClick={discard}>
              Go back to it
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
