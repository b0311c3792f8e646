import type { ReactElement } from 'react';
import type { WireMessage } from '../../../../sandbox/mcp/protocol/connect.ts';
import { summarise } from '../../../../sandbox/mcp/protocol/wire.ts';
import './messages.css';

/** A sequence diagram between client and server. Each arrow opens to show its JSON. */
export function Messages({ wire }: { wire: WireMessage[] }): ReactElement {
  return (
    <div className="wire">
      <p className="wire-ends eyebrow" aria-hidden="true">
        <span>Client</span>
        <span>Server</span>
      </p>
      <ol className="plain">
        {wire.map((sent, index) => {
          const { label, remark } = summarise(sent);
          return (
            <li key={index}>
              <details>
                <summary className={`wire-arrow from-${sent.from}`}>
                  <span className="visually-hidden">From the {sent.from}: </span>
                  {label}
                </summary>
                <pre>{JSON.stringify(sent.message, null, 2)}</pre>
              </details>
              {remark && <p className="wire-remark">{remark}</p>}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
