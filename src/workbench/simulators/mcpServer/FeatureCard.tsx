import { type ReactElement, useState } from 'react';
import type { Feature } from '../../../../sandbox/mcp/protocol/schema.ts';
import { Choice } from '../../parts/Choice.tsx';
import { RemoveButton } from '../../parts/RemoveButton.tsx';
import { Checkbox } from '../parts/Checkbox.tsx';
import type { Editor } from '../parts/editor.ts';
import { TextField } from '../parts/TextField.tsx';

interface FieldsProps {
  feature: Feature;
  change(changes: Partial<Feature>): void;
}

function FeatureFields({ feature, change }: FieldsProps): ReactElement {
  const text = (
    field: 'name' | 'description' | 'parameters' | 'text' | 'confirm' | 'inputSchema',
    label: string,
    multiline = false,
  ): ReactElement => (
    <TextField
      label={label}
      multiline={multiline}
      value={feature[field]}
      onChange={(value) => change({ [field]: value })}
    />
  );
  const flag = (field: 'attached' | 'readOnly' | 'structured', label: string): ReactElement => (
    <Checkbox checked={feature[field]} onChange={(on) => change({ [field]: on })}>
      {label}
    </Checkbox>
  );
  return (
    <div className="stack tight">
      <div className="columns field-grid">
        {text('name', 'Name')}
        {text('parameters', feature.kind === 'resource' ? 'URI variables, by comma' : 'Arguments, by comma')}
      </div>
      {text('description', 'Description', true)}
      {text('text', 'Reply, with {field} for a value', true)}
      <div className="row small">
        <strong>Fill it from</strong>
        <Choice
          label="Fill the reply from"
          options={{ none: 'No records', match: 'Matching', all: 'All records' }}
          value={feature.data}
          onChange={(data) => change({ data })}
        />
      </div>
      {feature.kind === 'resource' && flag('attached', 'The application attaches it to each conversation')}
      {feature.kind === 'tool' && (
        <>
          {text('confirm', 'Ask the user first (elicitation)')}
          {text('inputSchema', 'JSON Schema, in place of the arguments', true)}
          {flag('readOnly', 'Set readOnlyHint')}
          {flag('structured', 'Also return structuredContent')}
        </>
      )}
    </div>
  );
}

interface Props {
  feature: Feature;
  index: number;
  editor: Editor<'mcpServer'>;
}

export function FeatureCard({ feature, index, editor }: Props): ReactElement {
  const { features } = editor.setup;
  const change = (changes: Partial<Feature>): void =>
    editor.change({ features: features.with(index, { ...feature, ...changes }) });
  const [startsOpen] = useState(feature.text === '');
  return (
    <article className="card stack tight" aria-label={feature.name || 'Unnamed'}>
      <div className="row spread">
        <h3>{feature.name || 'Unnamed'}</h3>
        <div className="row">
          <Choice
            label={`Kind of ${feature.name}`}
            options={{ tool: 'Tool', resource: 'Resource', prompt: 'Prompt' }}
            value={feature.kind}
            disabled={!editor.may(`features.${index}.kind`)}
            onChange={(kind) => change({ kind })}
          />
          {editor.may('features') && (
            <RemoveButton
              what={feature.name}
              onClick={() => editor.change({ features: features.toSpliced(index, 1) })}
            />
          )}
        </div>
      </div>
      <p className="small">
        {feature.description}{' '}
        {feature.parameters && <span className="muted">Takes {feature.parameters}.</span>}
      </p>
      {editor.may(`features.${index}`) && (
        <details open={startsOpen}>
          <summary>Edit {feature.name}</summary>
          <FeatureFields feature={feature} change={change} />
        </details>
      )}
    </article>
  );
}
