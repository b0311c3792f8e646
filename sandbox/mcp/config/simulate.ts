import { type Definition, type Note, type Person, type ViewerId, viewers } from './definition.ts';
import { readEntry } from './entry.ts';
import { readEnvironment } from './environment.ts';
import { portabilityNotes } from './portability.ts';
import { configFiles, readDefinitions } from './read-definitions.ts';
import { readConfigFile } from './read-file.ts';
import { type Resolution, resolveServers, type Session } from './resolve.ts';
import { type CommandOutcome, runCommands } from './run-commands.ts';
import type { McpConfigSetup } from './schema.ts';
import { findLeaks, type Leak } from './secrets.ts';

export interface ConfigOutcome {
  definitions: Definition[];
  commands: CommandOutcome[];
  /** The same server names, in the same order, for each viewer. */
  views: Record<ViewerId, Resolution[]>;
  /** `.mcp.json` as it would be committed, after the commands and with no byte order mark. */
  committedFile: string;
  leaks: Leak[];
  notes: Note[];
}

function entryNotes(definition: Definition): Note[] {
  const entry = readEntry(definition);
  if (typeof entry === 'string') return [];
  return portabilityNotes(entry).map((note) =>
    note.severity === 'info' ? note : { ...note, message: `${definition.name}: ${note.message}` },
  );
}

const distinct = (notes: Note[]): Note[] => [...new Map(notes.map((note) => [note.message, note])).values()];

/** Throws an `InputError` when a file, a command or an environment cannot be read. */
export function simulateConfig(setup: McpConfigSetup): ConfigOutcome {
  const environments = {
    you: readEnvironment(setup.env, 'Your environment'),
    teammate: readEnvironment(setup.teammateEnv, "Your teammate's environment"),
  };
  const files = readDefinitions(setup);
  const { definitions, choicesReset, outcomes } = runCommands(
    setup.commands,
    files.definitions,
    environments.you,
  );
  const approvals: Record<Person, string[]> = {
    you: choicesReset ? [] : setup.approved,
    teammate: setup.teammateApproved,
  };

  const viewOf = (id: ViewerId): Resolution[] => {
    const viewer = viewers[id];
    const session: Session = {
      viewer,
      environment: environments[viewer.person],
      approved: new Set(approvals[viewer.person]),
      disabled: new Set(setup.disabled),
      headless: setup.session === 'headless',
    };
    return resolveServers(definitions, session);
  };

  const shared = definitions.filter(({ scope }) => scope === 'project');
  const committed = {
    ...readConfigFile(setup.projectFile, configFiles.projectFile.label).document,
    mcpServers: Object.fromEntries(shared.map(({ name, entry }) => [name, entry])),
  };
  return {
    definitions,
    commands: outcomes,
    views: { you: viewOf('you'), teammate: viewOf('teammate'), elsewhere: viewOf('elsewhere') },
    committedFile: `${JSON.stringify(committed, null, 2)}\n`,
    leaks: findLeaks(committed),
    notes: distinct([...files.notes, ...definitions.flatMap(entryNotes)]),
  };
}
