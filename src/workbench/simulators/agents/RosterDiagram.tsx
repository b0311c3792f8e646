import { type ReactElement, useMemo, useState } from 'react';
import { shortName } from '../../../../sandbox/agents/catalogue.ts';
import { type Move, moveTool } from '../../../../sandbox/agents/move-tool.ts';
import { type Roster, rostersOf } from '../../../../sandbox/agents/roster.ts';
import { counted } from '../../../../sandbox/counted.ts';
import { CodeText } from '../parts/CodeText.tsx';
import type { Editor } from '../parts/editor.ts';
import { Section } from '../parts/Section.tsx';
import { type ToolAction, ToolChips } from './ToolChips.tsx';

function AgentHeading({ roster, description }: { roster: Roster; description?: string }): ReactElement {
  return (
    <>
      <p className="row spread">
        <b className="mono">{roster.agent}</b>
        <span className="badge">sees {counted(roster.visible.length, 'tool')}</span>
      </p>
      {description && <p className="muted small">{description}</p>}
      {roster.failure && (
        <p className="notice warn">
          <CodeText text={roster.failure} />
        </p>
      )}
    </>
  );
}

export function RosterDiagram({ setup, replace, may }: Editor<'agents'>): ReactElement | null {
  const [announcement, announce] = useState('');
  const [coordinator, ...rosters] = useMemo(() => rostersOf(setup), [setup]);
  if (!coordinator) return null;
  const open = rosters.filter((_, index) => may(`subagents.${index}.tools`));
  const spare = coordinator.sights.filter(
    ({ tool, visible }) =>
      visible &&
      !['Agent', 'AskUserQuestion'].includes(tool) &&
      !rosters.some((roster) => roster.visible.includes(tool)),
  );

  function actionsFor(tool: string, holder?: Roster): ToolAction[] {
    const action = (verb: string, target: string, move: Move): ToolAction => ({
      verb,
      target,
      run() {
        replace(moveTool(setup, tool, move));
        announce(`${shortName(tool)}: ${verb.toLowerCase()} ${target}, done.`);
      },
    });
    const takers = open.filter(({ visible }) => !visible.includes(tool)).map(({ agent }) => agent);
    const copies = takers.map((to) => action(holder ? 'Copy to' : 'Give to', to, { to }));
    if (!holder || !open.includes(holder)) return copies;
    const from = holder.agent;
    return [
      ...takers.map((to) => action('Move to', to, { from, to })),
      ...copies,
      action('Take from', from, { from }),
    ];
  }

  const coordinatorTools = <ToolChips setup={setup} sights={coordinator.sights} />;
  return (
    <Section
      title="What each agent sees"
      aside={
        <span className="muted small">
          {open.length > 0 ? 'Choose a tool to read about it or move it.' : 'Choose a tool to see why.'}
        </span>
      }
    >
      <div className="rosters">
        <div className="roster is-coordinator stack tight">
          <AgentHeading roster={coordinator} />
          {rosters.length === 0 ? (
            coordinatorTools
          ) : (
            <details>
              <summary>Show its tools</summary>
              {coordinatorTools}
            </details>
          )}
        </div>
        {rosters.length > 0 && (
          <ul className="plain roster-branches">
            {rosters.map((roster, index) => (
              <li key={index} className="roster stack tight" aria-label={roster.agent}>
                <AgentHeading roster={roster} description={setup.subagents[index]?.description} />
                <ToolChips
                  setup={setup}
                  sights={roster.sights.filter(({ visible }) => visible)}
                  actionsFor={(tool) => actionsFor(tool, roster)}
                />
              </li>
            ))}
          </ul>
        )}
      </div>
      {open.length > 0 && (
        <div className="roster is-spare stack tight">
          <p className="muted small">
            {spare.length > 0 ? 'Held by no subagent' : 'Every tool is held by a subagent.'}
          </p>
          <ToolChips setup={setup} sights={spare} actionsFor={actionsFor} />
        </div>
      )}
      <p className="visually-hidden" role="status">
        {announcement}
      </p>
    </Section>
  );
}
