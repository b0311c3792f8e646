import type { ReactElement } from 'react';
import {
  type CliScope,
  type Definition,
  isCliScope,
  scopeHomes,
  viewerIds,
} from '../../../../sandbox/mcp/config/definition.ts';
import { isMovable, moveServer, openScopes, removeServer } from '../../../../sandbox/mcp/config/move.ts';
import type { ConfigOutcome } from '../../../../sandbox/mcp/config/simulate.ts';
import { Choice } from '../../parts/Choice.tsx';
import { RemoveButton } from '../../parts/RemoveButton.tsx';
import { Checkbox } from '../parts/Checkbox.tsx';
import type { Editor } from '../parts/editor.ts';
import { Sight } from './Sight.tsx';

interface RowProps {
  definition: Definition;
  /** Every definition of this name, this one included. */
  namesakes: Definition[];
  editor: Editor<'mcpConfig'>;
}

function DefinitionRow({ definition, namesakes, editor }: RowProps): ReactElement {
  const { name, scope, person, fromCommand } = definition;
  const movable = isMovable(definition) && editor.may('projectFile') && editor.may('userFile');
  return (
    <li className="row">
      {movable && isCliScope(scope) ? (
        <Choice<CliScope>
          label={`Scope of ${name}`}
          options={Object.fromEntries(openScopes(definition, namesakes).map((open) => [open, open]))}
          value={scope}
          onChange={(target) => editor.change(moveServer(editor.setup, definition, target))}
        />
      ) : (
        <span className="badge accent">{scope}</span>
      )}
      <span className="muted small">
        {person === 'teammate' ? "In your teammate's" : 'In'} {scopeHomes[scope]}
        {fromCommand && ', written by a command'}
      </span>
      {movable && namesakes.length > 1 && (
        <RemoveButton
          what={`the ${scope} entry for ${name}`}
          onClick={() => editor.change(removeServer(editor.setup, definition))}
        />
      )}
    </li>
  );
}

interface Props {
  name: string;
  /** The server's position in each view. */
  index: number;
  outcome: ConfigOutcome;
  editor: Editor<'mcpConfig'>;
}

export function ServerCard({ name, index, outcome, editor }: Props): ReactElement {
  const definitions = outcome.definitions.filter((definition) => definition.name === name);
  const { disabled } = editor.setup;
  return (
    <article className="card stack tight" aria-label={name}>
      <div className="row spread">
        <h3>{name}</h3>
        {editor.may('disabled') && definitions.some(({ scope }) => scope === 'project') && (
          <Checkbox
            checked={disabled.includes(name)}
            onChange={(on) =>
              editor.change({
                disabled: on ? [...disabled, name] : disabled.filter((other) => other !== name),
              })
            }
          >
            In disabledMcpjsonServers
          </Checkbox>
        )}
      </div>
      <ul className="plain stack tight">
        {definitions.map((definition, position) => (
          <DefinitionRow key={position} definition={definition} editor={editor} namesakes={definitions} />
        ))}
      </ul>
      <div className="config-sights">
        {viewerIds.map((viewer) => {
          const resolution = outcome.views[viewer][index];
          return resolution && <Sight key={viewer} viewer={viewer} resolution={resolution} editor={editor} />;
        })}
      </div>
    </article>
  );
}
