import { type ReactElement, useId, useState } from 'react';

interface Props {
  /** The accessible name. */
  label: string;
  value: string;
  /** Without it, the text is read-only. */
  onChange?: (text: string) => void;
  /** Why a text cannot be used. Such a text stays in the field and is not passed on. */
  problemWith?: (text: string) => string | undefined;
  placeholder?: string;
  className?: string;
}

/** A one-line field that shows exactly what is typed, even while `value` is a tidied or older form of it. */
export function DraftField({ label, value, onChange, problemWith, ...input }: Props): ReactElement {
  const [draft, setDraft] = useState<{ text: string; problem?: string }>();
  const problemId = useId();
  return (
    <span className="draft-field">
      <input
        {...input}
        aria-label={label}
        aria-invalid={Boolean(draft?.problem)}
        aria-describedby={draft?.problem && problemId}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        readOnly={!onChange}
        value={draft?.text ?? value}
        onBlur={() => setDraft(undefined)}
        onChange={({ target: { value: text } }) => {
          const problem = text === value ? undefined : problemWith?.(text);
          setDraft({ text, problem });
          if (!problem) onChange?.(text);
        }}
      />
      {draft?.problem && (
        <small id={problemId} role="alert">
          {draft.problem}
        </small>
      )}
    </span>
  );
}
