import type { ReactElement } from 'react';
import { mcpServerSetupSchema } from '../../../../sandbox/mcp/protocol/schema.ts';
import { JobStatus } from '../../engine/JobStatus.tsx';
import { useJob } from '../../engine/use-job.ts';
import type { PanelProps } from '../panel-props.ts';
import { editorOf } from '../parts/editor.ts';
import { Controllers } from './Controllers.tsx';
import { Exploration } from './Exploration.tsx';
import { ServerForm } from './ServerForm.tsx';
import { Wire } from './Wire.tsx';
import './mcp-server.css';

const emptySetup = mcpServerSetupSchema.parse({});

export default function McpServerPanel(props: PanelProps): ReactElement {
  const editor = editorOf(props, 'mcpServer', emptySetup);
  const { setup } = editor;
  const job = useJob('mcpServer', { setup });
  return (
    <div className="simulator">
      <div className="halves">
        <ServerForm editor={editor} />
        <div>
          {job.output && setup.exploration && <Exploration outcome={job.output} />}
          <Controllers setup={setup} />
          <JobStatus job={job} />
          <Wire editor={editor} outcome={job.output} />
        </div>
      </div>
    </div>
  );
}
