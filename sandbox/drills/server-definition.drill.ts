import { type Scope, type ViewerId, viewerIds, viewers } from '../mcp/config/definition.ts';
import { absent, type Resolution } from '../mcp/config/resolve.ts';
import { mcpConfigSetupSchema } from '../mcp/config/schema.ts';
import { simulateConfig } from '../mcp/config/simulate.ts';
import { pick, shuffled } from '../random.ts';
import type { Drill } from './drill.ts';

interface Place {
  label: string;
  scope: Scope;
  file: 'projectFile' | 'userFile' | 'teammateUserFile';
  directory?: string;
}

const localPlace = (viewer: ViewerId, whose: string, file: Place['file']): Place => {
  const { directory } = viewers[viewer];
  return { label: `${whose} \`~/.claude.json\`, under \`${directory}\``, scope: 'local', file, directory };
};

const sharedPlace: Place = {
  label: "The shop repository's `.mcp.json`",
  scope: 'project',
  file: 'projectFile',
};
const personalPlaces: Place[] = [
  localPlace('you', 'Your', 'userFile'),
  localPlace('elsewhere', 'Your', 'userFile'),
  localPlace('teammate', "Your teammate's", 'teammateUserFile'),
  { label: 'Your `~/.claude.json`, at the top level', scope: 'user', file: 'userFile' },
  { label: "Your teammate's `~/.claude.json`, at the top level", scope: 'user', file: 'teammateUserFile' },
];

const sessions: Record<ViewerId, string> = {
  you: `You start Claude Code in the shop repository, at \`${viewers.you.directory}\`.`,
  teammate: `Your teammate starts Claude Code in their clone of the shop, at \`${viewers.teammate.directory}\`.`,
  elsewhere: `You start Claude Code in an unrelated project, at \`${viewers.elsewhere.directory}\`.`,
};

type Placed = Place & { url: string };

function resolve(name: string, entries: Placed[], viewer: ViewerId): Resolution {
  const fileText = (file: Place['file']): string => {
    const servers = ({ url }: Placed) => ({ mcpServers: { [name]: { type: 'http', url } } });
    const inFile = entries.filter((entry) => entry.file === file);
    const top = inFile.find(({ directory }) => !directory);
    const local = inFile.flatMap((entry) => (entry.directory ? [[entry.directory, servers(entry)]] : []));
    return JSON.stringify({ ...(top && servers(top)), projects: Object.fromEntries(local) });
  };
  const setup = mcpConfigSetupSchema.parse({
    ...Object.fromEntries(entries.map(({ file }) => [file, fileText(file)])),
    approved: [name],
    teammateApproved: [name],
  });
  return simulateConfig(setup).views[viewer][0] ?? absent(name);
}

function explain(entry: Placed, alone: Resolution, winner: Resolution): string {
  if (alone.status === 'absent') return `This entry is out of reach. ${alone.reason}`;
  if (entry.scope !== winner.scope) {
    return `This ${entry.scope} entry is within reach, but the ${winner.scope} one outranks it. The order is local, project, user.`;
  }
  return winner.hides.length > 0
    ? `This is ${entry.scope} scope, which outranks ${winner.hides.join(' and ')} scope. The winning entry is used whole.`
    : `This ${entry.scope} entry is the only one that reaches the session.`;
}

const drill: Drill = {
  title: 'Which server definition wins',
  task: '2.4',
  lesson: 'mcp-scopes#precedence',
  generate(random) {
    const name = pick(['tracker', 'docs', 'metrics', 'warehouse'], random);
    const viewer = pick([...viewerIds, 'you' as const], random);
    const hosts = shuffled(['amber', 'birch', 'cedar'], random);
    const entries = shuffled([sharedPlace, ...shuffled(personalPlaces, random).slice(0, 2)], random).map(
      (place, index) => ({ ...place, url: `https://${hosts[index]}.example.com/mcp` }),
    );
    const winner = resolve(name, entries, viewer);
    const options = entries.map((entry) => {
      const alone = resolve(name, [entry], viewer);
      return {
        id: entry.url,
        text: `\`${entry.url}\``,
        correct: alone.status !== 'absent' && alone.scope === winner.scope,
        why: explain(entry, alone, winner),
      };
    });
    const none = {
      id: 'none',
      text: `None: the session has no \`${name}\` server`,
      correct: winner.status === 'absent',
      why: winner.scope
        ? `The ${winner.scope} entry reaches this session.`
        : 'Every entry belongs to another person or another project.',
    };
    const list = entries.map(({ label, url }) => `- ${label}: \`${url}\``).join('\n');
    return {
      stem: `A server called \`${name}\` is defined in three places. Everyone has approved the shared entry.\n\n${list}\n\n${sessions[viewer]} Which address does Claude Code connect to today?`,
      options: [...options, none],
    };
  },
};

export default drill;
