import type { ReactElement } from 'react';
import { type ViewerId, viewers } from '../../../../sandbox/mcp/config/definition.ts';
import { endpointOf, fieldsOf } from '../../../../sandbox/mcp/config/entry.ts';
import type { Resolution, Status } from '../../../../sandbox/mcp/config/resolve.ts';
import { Icon, type IconName } from '../../parts/Icon.tsx';
import type { Editor } from '../parts/editor.ts';
import { SmallButton } from '../parts/SmallButton.tsx';
import { NoteList } from './NoteList.tsx';

const looks: Record<Status, { label: string; tone: string; icon: IconName }> = {
  loaded: { label: 'Loaded', tone: 'good', icon: 'tick' },
  pending: { label: 'Pending approval', tone: 'warn', icon: 'level' },
  disabled: { label: 'Disabled', tone: 'bad', icon: 'cross' },
  skipped: { label: 'Skipped', tone: 'bad', icon: 'cross' },
  duplicate: { label: 'Duplicate', tone: 'unseen', icon: 'dash' },
  absent: { label: 'Not seen', tone: 'unseen', icon: 'dash' },
};

interface Props {
  viewer: ViewerId;
  resolution: Resolution;
  editor: Editor<'mcpConfig'>;
}

/** What one session makes of one server. */
export function Sight({ viewer, resolution, editor }: Props): ReactElement {
  const { name, status, reason, scope, hides, entry, notes } = resolution;
  const { label, tone, icon } = looks[status];
  const approvals = viewer === 'teammate' ? 'teammateApproved' : 'approved';
  const passed = fieldsOf(entry).filter(({ field }) => /^(env|headers)\./.test(field));
  return (
    <div className={`notice inset config-sight ${tone}`} data-viewer={viewer}>
      <div>
        <h4>{viewers[viewer].label}</h4>
        <p className="config-status toned">
          <Icon name={icon} /> {label}
        </p>
      </div>
      <div className="stack">
        <p>
          {reason}{' '}
          {hides.length > 0 && `This ${scope} entry hides the whole of the ${hides.join(' and ')} one.`}
        </p>
        {entry && (
          <p className="mono config-values">
            <span>{endpointOf(entry)}</span>
            {passed.map(({ field, value }) => (
              <span key={field}>
                {field.slice(field.indexOf('.') + 1)}: {value}
              </span>
            ))}
          </p>
        )}
        <NoteList notes={notes.filter(({ rule }) => rule !== 'variable-set')} />
        {status === 'pending' && editor.may(approvals) && (
          <p>
            <SmallButton onClick={() => editor.change({ [approvals]: [...editor.setup[approvals], name] })}>
              Approve {name}
            </SmallButton>
          </p>
        )}
      </div>
    </div>
  );
}
