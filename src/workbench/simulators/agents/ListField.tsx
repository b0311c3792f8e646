import { type ReactElement, useState } from 'react';
import { parseRuleList } from '../../../../sandbox/agents/rules.ts';
import { MAX_TOOLS } from '../../../../sandbox/agents/schema.ts';
import { ProseField } from '../../editor/ProseField.tsx';

interface Props {
  name: string;
  /** Whose list it is, when there are several of this name. */
  owner?: string;
  value: string[];
  onChange(value: string[]): void;
}

const labelOf = (name: string, owner?: string): string => (owner ? `${name} of ${owner}` : name);

function ListText({ name, owner, value, onChange }: Props): ReactElement {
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
    <div className="rule-list">
      <ProseField
        label={labelOf(name, owner)}
        value={current?.text ?? tidy}
        onChange={edit}
        placeholder="One a line"
      />
      {current?.isTooLong && (
        <p className="notice bad" role="alert">
          A list holds at most {MAX_TOOLS} entries, so the shorter one is still in use.
        </p>
      )}
    </div>
  );
}

export function ListField(props: Props): ReactElement {
  return (
    <div className="field">
      <span>{props.name}</span>
      <ListText {...props} />
    </div>
  );
}

interface ToolsProps {
  owner?: string;
  value: string[] | null;
  /** What leaving the option out means. */
  omitted: string;
  onChange(value: string[] | null): void;
}

export function ToolsField({ owner, value, omitted, onChange }: ToolsProps): ReactElement {
  const [lastList, remember] = useState<string[]>([]);
  function omit(isOmitted: boolean): void {
    if (value) remember(value);
    onChange(isOmitted ? null : lastList);
  }
  return (
    <div className="field">
      <span>tools</span>
      <label className="check small">
        <input type="checkbox" checked={value === null} onChange={({ target }) => omit(target.checked)} />
        Omitted: {omitted}
      </label>
      {value && <ListText name="tools" owner={owner} value={value} onChange={onChange} />}
    </div>
  );
}
