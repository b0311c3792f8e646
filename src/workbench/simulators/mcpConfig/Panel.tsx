import type { ReactElement } from 'react';
import { type McpConfigSetup, mcpConfigSetupSchema } from '../../../../sandbox/mcp/config/schema.ts';
import { simulateConfig } from '../../../../sandbox/mcp/config/simulate.ts';
import { canEdit, type PanelProps } from '../panel-props.ts';
import { Split } from '../parts/Split.tsx';
import { useOutcome } from '../parts/use-outcome.ts';
import { ConfigFiles } from './ConfigFiles.tsx';
import type { ConfigEditor } from './editor.ts';
import { Sessions } from './Sessions.tsx';
import './mcp-config.css';

const emptySetup = mcpConfigSetupSchema.parse({});

export default function Panel({ workspace, onChange, editable }: PanelProps): ReactElement {
  const setup = workspace.mcpConfig ?? emptySetup;
  const { outcome, problem } = useOutcome(simulateConfig, setup);
  const editor: ConfigEditor = {
    setup,
    may: (field) => canEdit(editable, `mcpConfig.${field}`),
    change: (changes: Partial<McpConfigSetup>) =>
      onChange({ ...workspace, mcpConfig: { ...setup, ...changes } }),
  };
  return (
    <Split className="mcp-config">
      <section className="stack" aria-label="Who sees which server">
        <h2>Who sees which server</h2>
        {outcome && (
          <Sessions outcome={outcome} editor={problem ? { ...editor, may: () => false } : editor} />
        )}
      </section>
      <div>
        <ConfigFiles editor={editor} outcome={problem ? undefined : outcome} />
        {problem && (
          <p className="notice warn config-problem" role="alert">
            {problem}
          </p>
        )}
      </div>
    </Split>
  );
}
