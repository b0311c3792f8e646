import { type ReactElement, useId } from 'react';
import { absoluteOf } from '../../../../sandbox/builtins/files.ts';
import {
  type BuiltInCall,
  type BuiltinsSetup,
  builtInTools,
  builtinsSetupSchema,
  MAX_CALLS,
  stepKinds,
} from '../../../../sandbox/builtins/schema.ts';
import { runSession } from '../../../../sandbox/builtins/session.ts';
import { DiffView } from '../../diff/DiffView.tsx';
import { canEdit, type PanelProps } from '../panel-props.ts';
import { ScenarioEditor } from '../parts/ScenarioEditor.tsx';
import { Split } from '../parts/Split.tsx';
import { useOutcome } from '../parts/use-outcome.ts';
import { CallCard } from './CallCard.tsx';
import { ContextMeter } from './ContextMeter.tsx';
import { FileTree } from './FileTree.tsx';
import { Settings } from './Settings.tsx';
import './builtins.css';

const emptySetup = builtinsSetupSchema.parse({});

export default function Panel({ workspace, onChange, editable }: PanelProps): ReactElement {
  const setup = workspace.builtins ?? emptySetup;
  const { outcome: session, problem } = useOutcome(runSession, setup);
  const paths = useId();
  const may = (field: keyof BuiltinsSetup): boolean => canEdit(editable, `builtins.${field}`);
  const change = (changes: Partial<BuiltinsSetup>): void =>
    onChange({ ...workspace, builtins: { ...setup, ...changes } });
  const kinds = editable ? builtInTools : stepKinds;
  const mayAdd = may('calls') && setup.calls.length < MAX_CALLS;
  const add = (call: BuiltInCall): void => change({ calls: [...setup.calls, call] });

  return (
    <Split className="builtins">
      <section className="stack tight" aria-label="Calls">
        <h2>Calls</h2>
        <p className="muted small">They run in order, on a fresh copy of the repository at /repo.</p>
        {problem && (
          <p className="notice warn" role="alert">
            {problem}
          </p>
        )}
        {setup.calls.map((call, index) => (
          <CallCard
            key={index}
            call={call}
            index={index}
            setup={setup}
            step={session?.steps[index]}
            kinds={kinds}
            paths={paths}
            onChange={may('calls') ? (calls) => change({ calls }) : undefined}
          />
        ))}
        {mayAdd && (
          <fieldset className="row builtins-add" aria-label="Add a call">
            <strong className="small">Add</strong>
            {builtInTools.map((tool) => (
              <button
                key={tool}
                type="button"
                className="button small"
                onClick={() => add({ tool, input: {} })}
              >
                {tool}
              </button>
            ))}
          </fieldset>
        )}
        {!editable && <Settings setup={setup} onChange={change} />}
        {!editable && <ScenarioEditor value={setup} schema={builtinsSetupSchema} onChange={change} />}
        <datalist id={paths}>
          {[...(session?.files.keys() ?? [])].map((path) => (
            <option key={path} value={absoluteOf(path)} />
          ))}
        </datalist>
      </section>
      {session && (
        <div className="stack builtins-outcome">
          <ContextMeter session={session} budget={setup.budget} />
          {session.changes.length > 0 && (
            <section className="stack tight" aria-label="Changes">
              <h2>Changes</h2>
              {session.changes.map(({ path, before, after }) => (
                <div key={path} className="field">
                  <span className="mono">{path}</span>
                  <DiffView before={before} after={after} label={`Changes to ${path}`} />
                </div>
              ))}
            </section>
          )}
          <FileTree
            session={session}
            marked={setup.marked}
            onMark={may('marked') ? (marked) => change({ marked }) : undefined}
            onRead={
              mayAdd ? (path) => add({ tool: 'Read', input: { file_path: absoluteOf(path) } }) : undefined
            }
          />
        </div>
      )}
    </Split>
  );
}
