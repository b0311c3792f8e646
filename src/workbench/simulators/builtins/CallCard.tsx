import type { ReactElement } from 'react';
import type { BuiltInCall, BuiltinsSetup } from '../../../../sandbox/builtins/schema.ts';
import { type Step, textBeforeCall } from '../../../../sandbox/builtins/session.ts';
import { counted } from '../../../../sandbox/counted.ts';
import { Icon } from '../../parts/Icon.tsx';
import { RemoveButton } from '../../parts/RemoveButton.tsx';
import { SmallButton } from '../parts/SmallButton.tsx';
import { CallFields } from './CallFields.tsx';
import { withTool } from './fields.ts';

const SHOWN_LINES = 20;

function Result({ step }: { step: Step }): ReactElement {
  const lines = step.text.split('\n');
  return (
    <div className={`notice inset stack builtins-result ${step.isError ? 'bad' : 'accent'}`}>
      <p className="row spread small" role="status">
        <strong className="toned">{step.isError ? 'Error' : 'Result'}</strong>
        <span className="muted">About {counted(step.tokens, 'token')}</span>
      </p>
      {step.text && (
        <pre>
          {lines.slice(0, SHOWN_LINES).map((line, index) => (
            <span key={index}>{`${line}\n`}</span>
          ))}
        </pre>
      )}
      {lines.length > SHOWN_LINES && (
        <details>
          <summary>{counted(lines.length - SHOWN_LINES, 'more line')}</summary>
          <pre>{lines.slice(SHOWN_LINES).join('\n')}</pre>
        </details>
      )}
      {step.note && <p className="muted small">{step.note}</p>}
    </div>
  );
}

interface Props {
  call: BuiltInCall;
  index: number;
  setup: BuiltinsSetup;
  step: Step | undefined;
  kinds: readonly BuiltInCall['tool'][];
  paths: string;
  /** Without it, the call is read-only. */
  onChange?: (calls: BuiltInCall[]) => void;
}

export function CallCard({ call, index, setup, step, kinds, paths, onChange }: Props): ReactElement {
  const { calls } = setup;
  const replace = (changed: BuiltInCall): void => onChange?.(calls.with(index, changed));
  const moveUp = (): void => onChange?.(calls.toSpliced(index, 1).toSpliced(index - 1, 0, call));
  const startFromFile = (): void =>
    replace({ ...call, input: { ...call.input, content: textBeforeCall(setup, index) } });
  return (
    <fieldset className="card stack tight" aria-label={`Call ${index + 1}`} disabled={!onChange}>
      <div className="builtins-call-head">
        <strong className="muted">{index + 1}</strong>
        <select
          aria-label="Tool"
          value={call.tool}
          onChange={({ target }) => replace(withTool(call, kinds[target.selectedIndex] ?? call.tool))}
        >
          {kinds.map((kind) => (
            <option key={kind} value={kind}>
              {kind === 'Outside' ? 'Outside change' : kind}
            </option>
          ))}
        </select>
        <button
          type="button"
          className="icon-button builtins-up"
          aria-label={`Move call ${index + 1} up`}
          title="Move up"
          disabled={index === 0}
          onClick={moveUp}
        >
          <Icon name="chevron" />
        </button>
        <RemoveButton what={`call ${index + 1}`} onClick={() => onChange?.(calls.toSpliced(index, 1))} />
      </div>
      <CallFields call={call} paths={paths} onChange={replace} />
      {(call.tool === 'Write' || call.tool === 'Outside') && !call.input.content && (
        <p>
          <SmallButton disabled={!call.input.file_path} onClick={startFromFile}>
            Start from the file's text
          </SmallButton>
        </p>
      )}
      {step && Object.keys(call.input).length > 0 && <Result step={step} />}
    </fieldset>
  );
}
