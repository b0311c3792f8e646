import type { ReactElement } from 'react';
import { withNewFeature } from '../../../../sandbox/mcp/protocol/features.ts';
import { MAX_ITEMS, mcpServerSetupSchema, primitives } from '../../../../sandbox/mcp/protocol/schema.ts';
import { ScenarioEditor } from '../parts/ScenarioEditor.tsx';
import { TextField } from '../parts/TextField.tsx';
import type { ServerEditor } from './editor.ts';
import { FeatureCard } from './FeatureCard.tsx';
import { Records } from './Records.tsx';

export function ServerForm({ editor }: { editor: ServerEditor }): ReactElement {
  const { name, instructions, features, records } = editor.setup;
  return (
    <section className="stack tight" aria-label="The server">
      <h2>The {name} server</h2>
      {editor.may('name') && (
        <TextField label="Server name" value={name} onChange={(text) => editor.change({ name: text })} />
      )}
      {editor.may('instructions') && (
        <TextField
          label="Instructions"
          multiline
          value={instructions}
          onChange={(text) => editor.change({ instructions: text })}
        />
      )}
      {features.map((feature, index) => (
        <FeatureCard key={index} feature={feature} index={index} editor={editor} />
      ))}
      {editor.may('features') && (
        <p className="row">
          {primitives.map((kind) => (
            <button
              key={kind}
              type="button"
              className="button small"
              disabled={features.length >= MAX_ITEMS}
              onClick={() => editor.change({ features: withNewFeature(features, kind) })}
            >
              Add a {kind}
            </button>
          ))}
        </p>
      )}
      <Records records={records} />
      {editor.may('records') && (
        <ScenarioEditor value={editor.setup} schema={mcpServerSetupSchema} onChange={editor.change} />
      )}
    </section>
  );
}
