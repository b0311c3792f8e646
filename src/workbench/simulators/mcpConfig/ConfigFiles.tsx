import type { ReactElement } from 'react';
import { configFiles } from '../../../../sandbox/mcp/config/read-definitions.ts';
import type { ConfigOutcome } from '../../../../sandbox/mcp/config/simulate.ts';
import { download } from '../../../components/download.ts';
import { CodeEditor } from '../../editor/CodeEditor.tsx';
import type { Editor } from '../parts/editor.ts';
import { Section } from '../parts/Section.tsx';
import { SmallButton } from '../parts/SmallButton.tsx';
import { NoteList } from './NoteList.tsx';

const texts = {
  projectFile: {
    ...configFiles.projectFile,
    hint: 'Committed, so it reaches everyone who clones the repository.',
  },
  userFile: { ...configFiles.userFile, hint: 'Stays on your machine.' },
  commands: {
    label: 'Your commands',
    hint: '"claude mcp" lines, one each, run in the project on top of the files.',
  },
  env: {
    label: 'Your environment',
    hint: 'NAME=value lines. Use made-up values: drafts are saved in this browser.',
  },
  teammateEnv: { label: "Your teammate's environment", hint: '' },
  teammateUserFile: { ...configFiles.teammateUserFile, hint: 'Their clone is at /home/teammate/shop.' },
  managedFile: { ...configFiles.managedFile, hint: 'Entries under "managedMcpServers" outrank every scope.' },
  pluginFile: {
    ...configFiles.pluginFile,
    hint: 'Under "mcpServers". One gives way to a server with the same endpoint.',
  },
  connectorsFile: { ...configFiles.connectorsFile, hint: 'Written here under "mcpServers". They rank last.' },
};

type TextId = keyof typeof texts;

const rarer: TextId[] = ['teammateUserFile', 'managedFile', 'pluginFile', 'connectorsFile'];
const isShown = (id: TextId, { may, setup }: Editor<'mcpConfig'>): boolean => may(id) || setup[id] !== '';

function ConfigText({ id, editor }: { id: TextId; editor: Editor<'mcpConfig'> }): ReactElement | null {
  if (!isShown(id, editor)) return null;
  const { label, hint } = texts[id];
  return (
    <div className="field">
      <span>
        {label} {!editor.may(id) && <span className="badge">Read-only</span>}
      </span>
      {hint && <span className="muted small">{hint}</span>}
      <CodeEditor
        label={label}
        language={id.endsWith('File') ? 'json' : 'text'}
        value={editor.setup[id]}
        onChange={editor.may(id) ? (text) => editor.change({ [id]: text }) : undefined}
      />
    </div>
  );
}

export function ConfigFiles({
  editor,
  outcome,
}: {
  editor: Editor<'mcpConfig'>;
  outcome?: ConfigOutcome;
}): ReactElement {
  return (
    <Section title="Configuration">
      <ConfigText id="projectFile" editor={editor} />
      <ConfigText id="userFile" editor={editor} />
      <ConfigText id="commands" editor={editor} />
      {outcome?.commands.slice(0, 40).map(({ ok, output, notes }, index) => (
        <div key={index} className={`notice ${ok ? '' : 'bad'}`}>
          <p className="small">
            <strong>
              Command {index + 1}
              {!ok && ' failed'}:
            </strong>{' '}
            {output}
          </p>
          <NoteList notes={notes} />
        </div>
      ))}
      <ConfigText id="env" editor={editor} />
      <ConfigText id="teammateEnv" editor={editor} />
      {rarer.some((id) => isShown(id, editor)) && (
        <details>
          <summary>Other sources: a teammate's file, managed settings, plugins and connectors</summary>
          <div className="stack">
            {rarer.map((id) => (
              <ConfigText key={id} id={id} editor={editor} />
            ))}
          </div>
        </details>
      )}
      {outcome && (
        <details>
          <summary>What gets committed{outcome.commands.length > 0 && ', after your commands'}</summary>
          <pre>{outcome.committedFile.slice(0, 20_000)}</pre>
          <SmallButton onClick={() => download('.mcp.json', outcome.committedFile)}>
            Download .mcp.json
          </SmallButton>
        </details>
      )}
    </Section>
  );
}
