import type { ReactElement } from 'react';
import { counted } from '../../../../sandbox/counted.ts';
import type { DataRecord } from '../../../../sandbox/mcp/protocol/schema.ts';

export function Records({ records }: { records: DataRecord[] }): ReactElement | null {
  if (records.length === 0) return null;
  return (
    <details>
      <summary>The data behind the server: {counted(records.length, 'record')}</summary>
      <div className="stack tight">
        {records.map((record, index) => (
          <dl key={index} className="card server-record">
            {Object.entries(record).map(([field, value]) => (
              <div key={field}>
                <dt className="mono muted">{field}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        ))}
      </div>
    </details>
  );
}
