import type { ReactElement } from 'react';
import { mcpServerSetupSchema } from '../../../../sandbox/mcp/protocol/schema.ts';
import { JobStatus } from '../../engine/JobStatus.tsx';
import { useJob } from '../../engine/use-job.ts';
import { canEdit, type PanelProps } from '../panel-props.ts';
import { Split } from '../parts/Split.tsx';
import { Controllers } from './Controllers.tsx';
import { Exploration } from './Exploration.tsx';
import type { ServerEditor } from './editor.ts';
import { ServerForm } from './ServerForm.tsx';
import { Wire } from './Wire.tsx';
import './mcp-server.css';

const emptySetup = mcpServerSetupSchema.parse({});

export default function Panel({ workspace, onChange, editable }: PanelProps): ReactElement {
  const setup = workspace.mcpServer ?? emptySetup;
  const job = useJob('mcpServer', { setup });
  const editor: ServerEditor = {
    setup,
    may: (path) => canEdit(editable, `mcpServer.${path}`),
    change: (changes) => onChange({ ...workspace, mcpServer: { ...setup, ...changes } }),
  };
  return (
    <Split className="mcp-server">
      <ServerForm editor={editor} />
      <div className="stack server-outcome">
        {job.output && setup.exploration && <Exploration outcome={job.output} />}
        <Controllers setup={setup} />
        <JobStatus job={job} />
        <Wire editor={editor} outcome={job.output} />
      </div>
    </Split>
  );
}
