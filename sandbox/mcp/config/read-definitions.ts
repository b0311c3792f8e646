import { InputError } from '../../input-error.ts';
import { isObject, type JsonObject } from '../../tools/json.ts';
import type { Definition, Note, Person } from './definition.ts';
import { readConfigFile } from './read-file.ts';
import type { McpConfigSetup } from './schema.ts';

type Place = Omit<Definition, 'name' | 'entry'>;

export const configFiles = {
  projectFile: { label: '.mcp.json', key: 'mcpServers', place: { scope: 'project' } },
  userFile: { label: 'Your ~/.claude.json', key: 'mcpServers', place: { scope: 'user', person: 'you' } },
  teammateUserFile: {
    label: "Your teammate's ~/.claude.json",
    key: 'mcpServers',
    place: { scope: 'user', person: 'teammate' },
  },
  managedFile: { label: 'Managed settings', key: 'managedMcpServers', place: { scope: 'managed' } },
  pluginFile: {
    label: "Your plugin's servers",
    key: 'mcpServers',
    place: { scope: 'plugin', person: 'you' },
  },
  connectorsFile: {
    label: 'Your claude.ai connectors',
    key: 'mcpServers',
    place: { scope: 'connector', person: 'you' },
  },
} satisfies Partial<Record<keyof McpConfigSetup, { label: string; key: string; place: Place }>>;

type FileId = keyof typeof configFiles;

function membersOf(parent: unknown, key: string, file: string): [string, unknown][] {
  const members = (isObject(parent) ? parent[key] : undefined) ?? {};
  if (!isObject(members))
    throw new InputError(`${file}: "${key}" must be an object with one member for each name.`);
  return Object.entries(members);
}

const serversIn = (parent: unknown, key: string, file: string, place: Place): Definition[] =>
  membersOf(parent, key, file).map(([name, entry]) => ({ name, entry, ...place }));

const localServers = (document: JsonObject, file: string, person: Person | undefined): Definition[] =>
  membersOf(document, 'projects', file).flatMap(([directory, project]) =>
    serversIn(project, 'mcpServers', file, { scope: 'local', person, directory }),
  );

const looksLikeEntry = (value: unknown): boolean => isObject(value) && ('command' in value || 'url' in value);

function misplacedNotes(document: JsonObject, key: string, file: string): Note[] {
  return Object.entries(document)
    .filter(([name]) => name !== key && name !== 'projects')
    .filter(
      ([, value]) => looksLikeEntry(value) || (isObject(value) && Object.values(value).some(looksLikeEntry)),
    )
    .map(([name]) => ({
      severity: 'error',
      rule: 'misplaced-entry',
      message: `${file}: "${name}" is ignored. Servers go under "${key}".`,
    }));
}

function readOne(id: FileId, text: string): { definitions: Definition[]; notes: Note[] } {
  const { label, key, place }: { label: string; key: string; place: Place } = configFiles[id];
  const { document, notes } = readConfigFile(text, label);
  const local = place.scope === 'user' ? localServers(document, label, place.person) : [];
  return {
    definitions: [...serversIn(document, key, label, place), ...local],
    notes: [...notes, ...misplacedNotes(document, key, label)],
  };
}

/** Every server entry in every file, before any command runs. */
export function readDefinitions(setup: McpConfigSetup): { definitions: Definition[]; notes: Note[] } {
  const files = (Object.keys(configFiles) as FileId[]).map((id) => readOne(id, setup[id]));
  return {
    definitions: files.flatMap(({ definitions }) => definitions),
    notes: files.flatMap(({ notes }) => notes),
  };
}
