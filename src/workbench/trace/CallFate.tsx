import type { ReactElement } from 'react';
import type { TracedCall, Verdict } from '../../../sandbox/run/call-fate.ts';
import { Icon, type IconName } from '../parts/Icon.tsx';

const marks: Record<Verdict['status'], [IconName, string]> = {
  passed: ['tick', 'good'],
  failed: ['cross', 'bad'],
  unchecked: ['dash', ''],
  'not reached': ['dash', ''],
};

/** How far a call got, layer by layer. What went wrong is said at once; the rest is a click away. */
export function CallFate({ call }: { call: TracedCall }): ReactElement {
  const layers = Object.entries(call.fate);
  return (
    <div className="call-fate">
      <details>
        <summary>
          <span className="visually-hidden">Fate of {call.tool}: </span>
          {layers.map(([layer, { status }]) => (
            <span key={layer} className={`badge ${marks[status][1]}`}>
              <Icon name={marks[status][0]} />
              {layer}
              <span className="visually-hidden"> {status}. </span>
            </span>
          ))}
          <Icon name="chevron" />
        </summary>
        {layers.map(
          ([layer, { status, note }]) =>
            status !== 'failed' && (
              <p key={layer} className="muted">
                <b>{layer}</b> {note}
              </p>
            ),
        )}
      </details>
      {layers.map(
        ([layer, { status, note }]) =>
          status === 'failed' && (
            <p key={layer}>
              <b className="toned bad">{layer}</b> {note}
            </p>
          ),
      )}
    </div>
  );
}
