import { type ReactElement, useId } from 'react';
import { absoluteOf } from '../../../../sandbox/builtins/files.ts';
import {
  type BuiltInCall,
  builtInTools,
  builtinsSetupSchema,
  MAX_CALLS,
  stepKinds,
} from '../../../../sandbox/builtins/schema.ts';
import { runSession } from '../../../../sandbox/builtins/session.ts';
import { DiffView } from '../../diff/DiffView.tsx';
import type { PanelProps } from '../panel-props.ts';
import { editorOf } from '../parts/editor.ts';
import { ScenarioEditor } from '../parts/ScenarioEditor.tsx';
import { Section } from '../parts/Section.tsx';
import { SmallButton } from '../parts/SmallButton.tsx';
import { useOutcome } from '../parts/use-outcome.ts';
import { CallCard } from './CallCard.tsx';
import { ContextMeter } from './ContextMeter.tsx';
import { FileTree } from './FileTree.tsx';
import { Settings } from './Settings.tsx';
import './builtins.css';

const emptySetup = builtinsSetupSchema.parse({});

export default function BuiltinsPanel(props: PanelProps): ReactElement {
  const { setup, isFree, may, change, replace } = editorOf(props, 'builtins', emptySetup);
  const { outcome: session, problem } = useOutcome(runSession, setup);
  const paths = useId();
  const kinds = isFree ? stepKinds : builtInTools;
  const mayAdd = may('calls') && setup.calls.length < MAX_CALLS;
  const add = (call: BuiltInCall): void => change({ calls: [...setup.calls, call] });

  return (
    <div className="simulator builtins">
      <div className="halves">
        <Section title="Calls">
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
                <SmallButton key={tool} onClick={() => add({ tool, input: {} })}>
                  {tool}
                </SmallButton>
              ))}
            </fieldset>
          )}
          {isFree && <Settings setup={setup} onChange={change} />}
          {isFree && <ScenarioEditor value={setup} schema={builtinsSetupSchema} onChange={replace} />}
          <datalist id={paths}>
            {[...(session?.files.keys() ?? [])].map((path) => (
              <option key={path} value={absoluteOf(path)} />
            ))}
          </datalist>
        </Section>
        {session && (
          <div className="builtins-outcome">
            <ContextMeter session={session} budget={setup.budget} />
            {session.changes.length > 0 && (
              <Section title="Changes">
                {session.changes.map(({ path, before, after }) => (
                  <div key={path} className="field">
                    <span className="mono">{path}</span>
                    <DiffView before={before} after={after} label={`Changes to ${path}`} />
                  </div>
                ))}
              </Section>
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
      </div>
    </div>
  );
}
