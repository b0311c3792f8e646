import type { ReactElement } from 'react';
import { withNewFeature } from '../../../../sandbox/mcp/protocol/features.ts';
import { MAX_ITEMS, mcpServerSetupSchema, primitives } from '../../../../sandbox/mcp/protocol/schema.ts';
import type { Editor } from '../parts/editor.ts';
import { ScenarioEditor } from '../parts/ScenarioEditor.tsx';
import { Section } from '../parts/Section.tsx';
import { SmallButton } from '../parts/SmallButton.tsx';
import { TextField } from '../parts/TextField.tsx';
import { FeatureCard } from './FeatureCard.tsx';
import { Records } from './Records.tsx';

export function ServerForm({ editor }: { editor: Editor<'mcpServer'> }): ReactElement {
  const { name, instructions, features, records } = editor.setup;
  return (
    <Section title="The server" aside={<span className="mono small">{name}</span>}>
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
            <SmallButton
              key={kind}
              disabled={features.length >= MAX_ITEMS}
              onClick={() => editor.change({ features: withNewFeature(features, kind) })}
            >
              Add a {kind}
            </SmallButton>
          ))}
        </p>
      )}
      <Records records={records} />
      {editor.isFree && (
        <ScenarioEditor value={editor.setup} schema={mcpServerSetupSchema} onChange={editor.replace} />
      )}
    </Section>
  );
}
