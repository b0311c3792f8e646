import { type Definition, type Note, type Scope, scopeHomes, scopes, type Viewer } from './definition.ts';
import { type Entry, endpointOf, readEntry } from './entry.ts';
import type { Environment } from './environment.ts';
import { type Expansion, expandEntry, expansionNote } from './expand.ts';

export const statuses = ['loaded', 'pending', 'disabled', 'skipped', 'duplicate', 'absent'] as const;
export type Status = (typeof statuses)[number];

export interface Session {
  viewer: Viewer;
  environment: Environment;
  approved: ReadonlySet<string>;
  disabled: ReadonlySet<string>;
  headless: boolean;
}

/** What becomes of one server name in one session. */
export interface Resolution {
  name: string;
  status: Status;
  reason: string;
  /** The scope of the winning definition. */
  scope?: Scope;
  /** The scopes of the definitions that it hides. */
  hides: Scope[];
  /** The winning entry, with its variables expanded. */
  entry?: Entry;
  expansions: Expansion[];
  notes: Note[];
}

function whyOutOfReach({ scope, person, directory }: Definition, viewer: Viewer): string | undefined {
  if (person && person !== viewer.person) {
    return `It is at ${scope} scope for ${person === 'you' ? 'you' : 'your teammate'}, which reaches nobody else.`;
  }
  if (scope === 'project' && !viewer.inRepository) return "It is in another repository's .mcp.json.";
  if (scope === 'local' && directory !== viewer.directory) {
    return `It is at local scope for ${directory}, and this session starts in ${viewer.directory}.`;
  }
  return undefined;
}

function admission({ name, scope }: Definition, session: Session): Pick<Resolution, 'status' | 'reason'> {
  if (scope !== 'project') return { status: 'loaded', reason: `It comes from ${scopeHomes[scope]}.` };
  if (session.disabled.has(name)) {
    return {
      status: 'disabled',
      reason: 'disabledMcpjsonServers names it, which holds in every kind of session.',
    };
  }
  if (session.headless)
    return { status: 'loaded', reason: 'It comes from .mcp.json, and a headless session does not ask.' };
  return session.approved.has(name)
    ? { status: 'loaded', reason: 'It comes from .mcp.json and has been approved.' }
    : { status: 'pending', reason: 'It comes from .mcp.json, so Claude Code asks before the first use.' };
}

const rank = (scope: Scope | undefined): number => (scope ? scopes.indexOf(scope) : scopes.length);

export const absent = (name: string, reason = 'No configuration defines it.'): Resolution => ({
  name,
  status: 'absent',
  reason,
  hides: [],
  expansions: [],
  notes: [],
});

function resolveName(name: string, definitions: Definition[], session: Session): Resolution {
  const [winner, ...hidden] = definitions
    .filter((definition) => !whyOutOfReach(definition, session.viewer))
    .sort((a, b) => rank(a.scope) - rank(b.scope));
  if (!winner) {
    return absent(
      name,
      definitions
        .slice(0, 3)
        .map((definition) => whyOutOfReach(definition, session.viewer))
        .join(' '),
    );
  }
  const found = { ...absent(name), scope: winner.scope, hides: hidden.map(({ scope }) => scope) };
  const written = readEntry(winner);
  if (typeof written === 'string') return { ...found, status: 'skipped', reason: written };
  const { entry, expansions } = expandEntry(written, session.environment);
  return { ...found, ...admission(winner, session), entry, expansions, notes: expansions.map(expansionNote) };
}

/** A plugin's server or a connector gives way to a higher one with the same endpoint, whatever its name. */
function markDuplicates(resolutions: Resolution[]): Resolution[] {
  const owners = new Map<string, Resolution>();
  for (const resolution of resolutions.toSorted((a, b) => rank(b.scope) - rank(a.scope))) {
    if (resolution.entry && resolution.status === 'loaded')
      owners.set(endpointOf(resolution.entry), resolution);
  }
  return resolutions.map((resolution) => {
    const owner = resolution.entry && owners.get(endpointOf(resolution.entry));
    if (!owner || owner === resolution || !matchesByEndpoint(resolution.scope)) return resolution;
    const reason = `${owner.name}, at ${owner.scope} scope, has the same endpoint.`;
    return { ...resolution, status: 'duplicate', reason };
  });
}

const matchesByEndpoint = (scope: Scope | undefined): boolean => scope === 'plugin' || scope === 'connector';

/** Plugins and connectors have names of their own, so they never clash with a scope's entry by name. */
const listedName = ({ name, scope }: Definition): string =>
  matchesByEndpoint(scope) ? `${scope}:${name}` : name;

/** One resolution for every name that anyone defines, in the same order for every session. */
export function resolveServers(definitions: Definition[], session: Session): Resolution[] {
  const byName = new Map<string, Definition[]>();
  for (const definition of definitions) {
    const name = listedName(definition);
    const namesakes = byName.get(name) ?? [];
    namesakes.push(definition);
    byName.set(name, namesakes);
  }
  const names = [...byName.keys()].sort();
  return markDuplicates(names.map((name) => resolveName(name, byName.get(name) ?? [], session)));
}
