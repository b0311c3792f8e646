/** Highest precedence first. */
export const scopes = ['managed', 'local', 'project', 'user', 'plugin', 'connector'] as const;
export type Scope = (typeof scopes)[number];

/** The scopes that `claude mcp add --scope` accepts. */
export const cliScopes = ['local', 'project', 'user'] as const;
export type CliScope = (typeof cliScopes)[number];
export const isCliScope = (scope: string): scope is CliScope => cliScopes.some((known) => known === scope);

export const scopeHomes: Record<Scope, string> = {
  managed: 'the managed settings',
  local: "~/.claude.json, under the project's path",
  project: '.mcp.json',
  user: '~/.claude.json, at the top level',
  plugin: 'a plugin',
  connector: 'a claude.ai connector',
};

export type Person = 'you' | 'teammate';

export const viewerIds = ['you', 'teammate', 'elsewhere'] as const;
export type ViewerId = (typeof viewerIds)[number];

export interface Viewer {
  label: string;
  person: Person;
  directory: string;
  /** Whether the session starts in a clone that holds `.mcp.json`. */
  inRepository: boolean;
}

export const viewers: Record<ViewerId, Viewer> = {
  you: { label: 'You, in this project', person: 'you', directory: '/home/you/shop', inRepository: true },
  teammate: { label: 'A teammate', person: 'teammate', directory: '/home/teammate/shop', inRepository: true },
  elsewhere: {
    label: 'You, in another project',
    person: 'you',
    directory: '/home/you/blog',
    inRepository: false,
  },
};

/** One server entry as it is written, wherever that is. */
export interface Definition {
  name: string;
  scope: Scope;
  entry: unknown;
  /** Whose machine or account holds it. Absent for project and managed entries. */
  person?: Person;
  /** The project path of a local entry. */
  directory?: string;
  /** True when a command wrote it. */
  fromCommand?: boolean;
}

export const placeKey = ({ name, scope, person, directory }: Omit<Definition, 'entry'>): string =>
  JSON.stringify([name, scope, person, directory]);

/** Where one of your own entries in this project goes. */
export const yourPlace = (name: string, scope: CliScope): Omit<Definition, 'entry'> => ({
  name,
  scope,
  ...(scope !== 'project' && { person: 'you' }),
  ...(scope === 'local' && { directory: viewers.you.directory }),
});

export interface Note {
  severity: 'error' | 'warning' | 'info';
  rule: string;
  message: string;
}
