import { type ReactElement, useState } from 'react';
import { parseRuleList } from '../../../../sandbox/agents/rules.ts';
import { MAX_TOOLS } from '../../../../sandbox/agents/schema.ts';
import { TextField } from '../parts/TextField.tsx';

interface Props {
  label: string;
  value: string[];
  onChange(value: string[]): void;
}

export function ListField({ label, value, onChange }: Props): ReactElement {
  // What was typed keeps its layout until something else changes the list.
  const [draft, setDraft] = useState<{ text: string; standsFor: string; isTooLong: boolean }>();
  const tidy = value.join('\n');
  const current = draft?.standsFor === tidy ? draft : undefined;
  function edit(text: string): void {
    const entries = parseRuleList(text);
    const isTooLong = entries.length > MAX_TOOLS;
    setDraft({ text, standsFor: isTooLong ? tidy : entries.join('\n'), isTooLong });
    if (!isTooLong) onChange(entries);
  }
  return (
    <>
      <TextField
        label={label}
        multiline
        value={current?.text ?? tidy}
        onChange={edit}
        placeholder="One a line"
      />
      {current?.isTooLong && (
        <p className="notice bad" role="alert">
          A list holds at most {MAX_TOOLS} entries, so the shorter one is still in use.
        </p>
      )}
    </>
  );
}
