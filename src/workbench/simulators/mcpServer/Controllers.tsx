import type { ReactElement } from 'react';
import { controllers, handleOf } from '../../../../sandbox/mcp/protocol/features.ts';
import { type McpServerSetup, primitives } from '../../../../sandbox/mcp/protocol/schema.ts';
import { Section } from '../parts/Section.tsx';

const headings = { tool: 'Tools', resource: 'Resources', prompt: 'Prompts' };

export function Controllers({ setup }: { setup: McpServerSetup }): ReactElement {
  return (
    <Section title="Who is in control">
      <p className="muted small">Each name is shown as Claude Code offers it.</p>
      <dl className="card stack small server-controllers" aria-live="polite">
        {primitives.map((kind) => {
          const handles = setup.features
            .filter((feature) => feature.kind === kind)
            .map((feature) => handleOf(setup.name, feature));
          return (
            <div key={kind}>
              <dt>
                <strong>{headings[kind]}</strong> <span className="muted">{controllers[kind]}</span>
              </dt>
              <dd>
                {handles.length === 0 && <span className="muted">None</span>}
                {handles.map((handle, index) => (
                  <code key={index}>{handle}</code>
                ))}
              </dd>
            </div>
          );
        })}
      </dl>
    </Section>
  );
}
