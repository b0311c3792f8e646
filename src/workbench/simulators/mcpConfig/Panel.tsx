import type { ReactElement } from 'react';
import { mcpConfigSetupSchema } from '../../../../sandbox/mcp/config/schema.ts';
import { simulateConfig } from '../../../../sandbox/mcp/config/simulate.ts';
import type { PanelProps } from '../panel-props.ts';
import { editorOf } from '../parts/editor.ts';
import { Section } from '../parts/Section.tsx';
import { useOutcome } from '../parts/use-outcome.ts';
import { ConfigFiles } from './ConfigFiles.tsx';
import { Sessions } from './Sessions.tsx';
import './mcp-config.css';

const emptySetup = mcpConfigSetupSchema.parse({});

export default function McpConfigPanel(props: PanelProps): ReactElement {
  const editor = editorOf(props, 'mcpConfig', emptySetup);
  const { setup } = editor;
  const { outcome, problem } = useOutcome(simulateConfig, setup);
  return (
    <div className="simulator mcp-config">
      <div className="halves">
        <Section title="Who sees which server">
          {outcome && (
            <Sessions outcome={outcome} editor={problem ? { ...editor, may: () => false } : editor} />
          )}
        </Section>
        <div>
          <ConfigFiles editor={editor} outcome={problem ? undefined : outcome} />
          {problem && (
            <p className="notice warn config-problem" role="alert">
              {problem}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}
