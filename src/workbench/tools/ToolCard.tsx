import { type ReactElement, useState } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import type { ToolDefinition } from '../../../sandbox/tools/definition.ts';
import type { Finding } from '../../../sandbox/tools/lint/rule.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';
import { DraftField } from '../editor/DraftField.tsx';
import type { Quote } from '../editor/highlights.ts';
import { ProseField } from '../editor/ProseField.tsx';
import { Icon } from '../parts/Icon.tsx';
import { RemoveButton } from '../parts/RemoveButton.tsx';
import { InlineFindings, toneOfWorst } from '../review/InlineFindings.tsx';
import { ParameterFields } from './ParameterFields.tsx';
import { parametersOf, withKey } from './parameters.ts';

type CannedResult = Workspace['results'][string];
type Section = 'parameters' | 'result' | 'findings';

interface Props {
  tool: ToolDefinition;
  result?: CannedResult;
  findings: Finding[];
  quotes: Quote[];
  /** Whether a field of the tool, such as `description`, may be edited. */
  mayEdit(field: string): boolean;
  isTaken(name: string): boolean;
  onChange(tool: ToolDefinition): void;
  onResult?: (result: CannedResult | undefined) => void;
  onRemove?: () => void;
}

export function ToolCard(props: Props): ReactElement {
  const { tool, result, findings, quotes, mayEdit, isTaken, onChange, onResult, onRemove } = props;
  const [open, setOpen] = useState<Section>();
  const parameterCount = parametersOf(tool).length;

  const toggle = (section: Section, label: ReactElement | string): ReactElement => (
    <button
      type="button"
      className="disclosure"
      aria-expanded={open === section}
      onClick={() => setOpen(open === section ? undefined : section)}
    >
      <Icon name="chevron" />
      {label}
    </button>
  );
  const setResult = (content: string, isError?: boolean): void =>
    onResult?.(content || isError ? { content, isError: isError || undefined } : undefined);

  return (
    <fieldset className="tool-card" aria-label={tool.name || 'Unnamed tool'} data-tool={tool.name}>
      <div className="tool-card-head">
        <DraftField
          label="Name"
          className="mono tool-name"
          value={tool.name}
          problemWith={(name) =>
            !name ? 'Type a name.' : isTaken(name) ? 'Another tool has this name.' : undefined
          }
          onChange={mayEdit('name') ? (name) => onChange({ ...tool, name }) : undefined}
        />
        {onRemove && <RemoveButton what={tool.name} onClick={onRemove} />}
      </div>
      <ProseField
        label={`Description of ${tool.name}`}
        placeholder={
          mayEdit('description')
            ? 'What it does, when to use it, and when to use something else'
            : 'No description'
        }
        value={tool.description ?? ''}
        quotes={quotes}
        onChange={
          mayEdit('description')
            ? (text) => onChange(withKey(tool, 'description', text || undefined))
            : undefined
        }
      />
      <div className="tool-card-sections">
        {toggle('parameters', counted(parameterCount, 'parameter'))}
        {onResult && toggle('result', result ? 'Canned result' : 'No canned result')}
        {findings.length > 0 &&
          toggle(
            'findings',
            <span className={`toned ${toneOfWorst(findings)}`}>
              {counted(findings.length, 'finding')}
              {findings.some(({ severity }) => severity === 'error') && ', refused'}
            </span>,
          )}
      </div>
      {open === 'parameters' && (
        <ParameterFields
          tool={tool}
          quotes={quotes}
          onChange={mayEdit('input_schema') ? onChange : undefined}
        />
      )}
      {open === 'result' && (
        <div className="stack tight">
          <ProseField
            label={`Result of ${tool.name}`}
            placeholder="What the tool returns in a trace"
            value={result?.content ?? ''}
            onChange={(content) => setResult(content, result?.isError)}
          />
          <label className="check small">
            <input
              type="checkbox"
              checked={result?.isError ?? false}
              onChange={({ target }) => setResult(result?.content ?? '', target.checked)}
            />
            <span>
              Mark it as a failure with <code>is_error</code>
            </span>
          </label>
        </div>
      )}
      {open === 'findings' && <InlineFindings findings={findings} />}
    </fieldset>
  );
}
