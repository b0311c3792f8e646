import { lazy, type ReactElement, Suspense, useState } from 'react';
import { modelProfiles } from '../../../sandbox/api/models.ts';
import { counted } from '../../../sandbox/counted.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';
import { Icon } from '../parts/Icon.tsx';
import type { PanelProps } from '../simulators/panel-props.ts';

const RequestFields = lazy(() => import('./RequestFields.tsx'));

function summaryOf({ model, toolChoices, thinking, messages }: Workspace): string {
  return [
    modelProfiles.find(({ id }) => id === model)?.name ?? model,
    `tool_choice ${toolChoices.map(({ type }) => type).join(', then ')}`,
    thinking !== 'default' && `thinking ${thinking}`,
    messages.length > 0 && counted(messages.length, 'earlier message'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The rest of the request, folded into one line until it is wanted. */
export function RequestSettings(props: PanelProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="stack tight request-settings">
      <button type="button" className="disclosure" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name="chevron" />
        <span>
          <span className="field-title">Request</span> {summaryOf(props.workspace)}
        </span>
      </button>
      {isOpen && (
        <Suspense>
          <RequestFields {...props} />
        </Suspense>
      )}
    </div>
  );
}
