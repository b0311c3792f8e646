import { type ReactElement, useRef, useState } from 'react';
import { catalogueOf, shortName } from '../../../../sandbox/agents/catalogue.ts';
import type { Sight } from '../../../../sandbox/agents/roster.ts';
import type { AgentsSetup } from '../../../../sandbox/agents/schema.ts';
import { CodeText } from '../parts/CodeText.tsx';
import { SmallButton } from '../parts/SmallButton.tsx';

export interface ToolAction {
  verb: string;
  /** The subagent that the verb takes; actions with one verb share a row. */
  target: string;
  run(): void;
}

interface Props {
  setup: AgentsSetup;
  sights: Sight[];
  actionsFor?: (tool: string) => ToolAction[];
}

function Actions({
  actions,
  onChoose,
}: {
  actions: ToolAction[];
  onChoose(action: ToolAction): void;
}): ReactElement[] {
  return [...new Set(actions.map(({ verb }) => verb))].map((verb) => (
    <div key={verb} className="row">
      <b aria-hidden="true">{verb}</b>
      {actions
        .filter((action) => action.verb === verb)
        .map((action) => (
          <SmallButton
            key={action.target}
            aria-label={`${verb} ${action.target}`}
            onClick={() => onChoose(action)}
          >
            {action.target}
          </SmallButton>
        ))}
    </div>
  ));
}

/** Each tool opens in place, so that its actions come next under both thumb and Tab key. */
export function ToolChips({ setup, sights, actionsFor }: Props): ReactElement {
  const [chosen, choose] = useState<string>();
  const list = useRef<HTMLUListElement>(null);

  function perform({ run }: ToolAction, index: number): void {
    // The tool may be about to leave this list, and focus must not be lost with it.
    const chips = list.current?.querySelectorAll<HTMLElement>('.tool-chip');
    (chips?.[index + 1] ?? chips?.[index - 1] ?? list.current)?.focus();
    choose(undefined);
    run();
  }

  return (
    <ul className="plain tool-chips" ref={list} tabIndex={-1}>
      {sights.map(({ tool, visible, why }, index) => (
        <li key={tool} className={tool === chosen ? 'is-open' : undefined}>
          <button
            type="button"
            className="tool-chip"
            aria-expanded={tool === chosen}
            onClick={() => choose(tool === chosen ? undefined : tool)}
          >
            {visible ? (
              shortName(tool)
            ) : (
              <s>
                {shortName(tool)}
                <span className="visually-hidden">, hidden</span>
              </s>
            )}
          </button>
          {tool === chosen && (
            <div className="tool-detail stack tight small">
              <p>{catalogueOf(setup).find(({ name }) => name === tool)?.description}</p>
              <p className="muted">
                <CodeText text={`\`${tool}\` is ${visible ? 'visible' : 'hidden'}. ${why}`} />
              </p>
              <Actions actions={actionsFor?.(tool) ?? []} onChoose={(action) => perform(action, index)} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
