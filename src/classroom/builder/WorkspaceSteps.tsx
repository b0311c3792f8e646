import { type ReactElement, Suspense, useMemo } from 'react';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { workspaceOf } from '../../../sandbox/labs/lab-work.ts';
import { listOf } from '../../../sandbox/tools/wording.ts';
import { Loading } from '../../components/Loading.tsx';
import type { PanelProps } from '../../workbench/simulators/panel-props.ts';
import { panelOf } from '../../workbench/simulators/panels.ts';
import { Tick, ticked } from '../ui/Field.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { withSolution, withStarter } from './draft.ts';
import { SourceSelect } from './SourceSelect.tsx';
import { workspaceSources } from './sources.ts';
import type { StepProps } from './step-props.ts';

const editableParts = new Map([
  ['tools', 'Tool names, descriptions and parameters'],
  ['system', 'The system prompt'],
]);

function Simulator({ simulator, ...props }: PanelProps & Pick<Lab, 'simulator'>): ReactElement {
  const Panel = panelOf(simulator);
  return <Suspense fallback={<Loading hasFailed={false} />}>{Panel && <Panel {...props} />}</Suspense>;
}

function Editable({ lab, onChange }: StepProps): ReactElement {
  const { editable } = lab;
  if (lab.simulator !== 'selection')
    return <p className="muted small">Learners may edit {listOf(editable)}.</p>;
  return (
    <fieldset className="row">
      <legend className="class-legend">Learners may edit</legend>
      {[...new Set([...editableParts.keys(), ...editable])].map((path) => (
        <Tick
          key={path}
          checked={editable.includes(path)}
          disabled={editable.length === 1 && editable.includes(path)}
          onChange={(isIn) => onChange({ ...lab, editable: ticked(editable, path, isIn) })}
        >
          {editableParts.get(path) ?? path}
        </Tick>
      ))}
    </fieldset>
  );
}

export function StarterStep({ lab, onChange }: StepProps): ReactElement {
  return (
    <>
      <p className="builder-lead">
        This is what learners are given, so leave it broken.
        {lab.simulator === 'selection' &&
          ' Give each prompt the tool that it should reach: learners see these prompts, and are graded on them.'}
      </p>
      <Editable lab={lab} onChange={onChange} />
      <Simulator
        simulator={lab.simulator}
        workspace={lab.starter}
        onChange={(starter) => onChange(withStarter(lab, starter))}
      />
    </>
  );
}

export function SolutionStep({ lab, onChange }: StepProps): ReactElement {
  const solved = useMemo(() => workspaceOf(lab, lab.solution ?? {}), [lab]);
  return (
    <>
      <p className="builder-lead">
        Repair it here, as a learner would. That proves that it can be done; learners need not do it your way.
      </p>
      {lab.simulator === 'selection' && (
        <Loaded load={workspaceSources} waiting={false}>
          {(sources) => (
            <SourceSelect
              label="Or take the repair from a workspace"
              sources={sources}
              button="Use as the solution"
              onChoose={(workspace) => onChange(withSolution(lab, workspace))}
            />
          )}
        </Loaded>
      )}
      <Simulator
        simulator={lab.simulator}
        workspace={solved}
        editable={lab.editable}
        onChange={(workspace) => onChange(withSolution(lab, workspace))}
      />
    </>
  );
}
