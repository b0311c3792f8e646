import type { ReactElement } from 'react';
import type { ToolDefinition } from '../../../sandbox/tools/definition.ts';
import { JobStatus } from '../engine/JobStatus.tsx';
import { useJob } from '../engine/use-job.ts';
import { MatrixTable } from './MatrixTable.tsx';
import { MATRIX_SIDE } from './matrices.ts';

export function OverlapMap({ tools }: { tools: ToolDefinition[] }): ReactElement {
  const job = useJob('overlaps', { tools }, { usesEncoder: true });
  if (tools.length < 2) return <p className="muted small">It takes two tools to overlap.</p>;
  if (job.output === null) return <p className="muted small">The map appears once the encoder has loaded.</p>;
  const [closest] = job.output?.pairs ?? [];
  const scope = tools.length > MATRIX_SIDE ? ` These are the ${MATRIX_SIDE} tools that overlap most.` : '';
  return (
    <>
      <JobStatus job={job} />
      {job.output && (
        <MatrixTable
          matrix={job.output.matrix}
          corner="Tool"
          caption={`How alike each pair reads, from 0 to 100.${closest ? ` The closest are ${closest.a} and ${closest.b}.` : ''}${scope}`}
        />
      )}
    </>
  );
}
