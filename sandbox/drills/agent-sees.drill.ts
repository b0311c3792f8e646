import { rosterOf, type Sight } from '../agents/roster.ts';
import { agentsSetupSchema, COORDINATOR } from '../agents/schema.ts';
import { pick, type Random, shuffled } from '../random.ts';
import { listOf } from '../tools/wording.ts';
import { configBlock } from './agent-config.ts';
import type { Drill, DrillItem } from './drill.ts';

const builtIns = ['Read', 'Edit', 'WebSearch', 'Bash', 'WebFetch'];
const servers = [
  { server: 'github', tools: ['get_issue', 'merge_pr'] },
  { server: 'crm', tools: ['get_contact', 'delete_contact'] },
  { server: 'db', tools: ['get_schema', 'run_query'] },
];

function situation(random: Random) {
  const { server, tools } = pick(servers, random);
  const mcp = tools.map((tool) => `mcp__${server}__${tool}`);
  const asked = [...shuffled(builtIns, random).slice(0, 2), ...mcp];
  const [first = '', second = ''] = asked;
  const someOf = (names: string[], count: number): string[] => shuffled(names, random).slice(0, count);
  const scoped = asked.includes('Bash') ? ['Bash(rm *)', 'Bash(git push *)'] : [];
  const denials = [first, second, ...mcp, `mcp__${server}`, `mcp__${server}__get_*`, ...scoped];
  const isSubagent = random() < 0.5;
  const options = {
    tools: pick([null, [first, 'Agent'], [first, second, 'Agent']], random),
    allowedTools: someOf(asked, pick([1, 2], random)),
    disallowedTools: random() < 0.7 ? someOf(denials, 1) : undefined,
  };
  const ownList = { tools: someOf([first, second, pick([...mcp, `mcp__${server}`], random)], 2) };
  const definition = pick([{}, ownList, ownList, { disallowedTools: someOf(asked, 1) }], random);
  return {
    mcp,
    asked,
    options,
    definition: isSubagent ? { description: 'Reviews a change.', prompt: '…', ...definition } : undefined,
  };
}

function optionFor(sights: Sight[], mistaken: Sight[]): DrillItem['options'][number] {
  const seen = sights.filter((sight) => sight.visible !== mistaken.includes(sight));
  const explain = ({ tool, visible, why }: Sight) =>
    `\`${tool}\` is ${visible ? 'visible' : 'hidden'}. ${why}`;
  return {
    id: seen.map(({ tool }) => tool).join('+') || 'none',
    text: seen.map(({ tool }) => `\`${tool}\``).join(', ') || 'None of the four',
    correct: mistaken.length === 0,
    why: (mistaken.length > 0 ? mistaken : sights).map(explain).join(' '),
  };
}

function drawn(random: Random) {
  const { mcp, asked, options, definition } = situation(random);
  const subagents = definition ? [{ name: 'reviewer', ...definition }] : [];
  const setup = agentsSetupSchema.parse({ mcpTools: mcp.map((name) => ({ name })), options, subagents });
  const roster = rosterOf(setup, definition ? 'reviewer' : COORDINATOR);
  const sights = roster.sights.filter(({ tool }) => asked.includes(tool));
  const doubtful = shuffled(sights, random).slice(0, 2);
  return { mcp, options, definition, sights, doubtful, starts: !roster.failure };
}

function generate(random: Random): DrillItem {
  // The options differ on two tools. Their visibility is drawn first, so that the key's length gives nothing away.
  const wanted = [random() < 0.5, random() < 0.5];
  let item = drawn(random);
  while (!item.starts || item.doubtful.some(({ visible }, index) => visible !== wanted[index]))
    item = drawn(random);
  const { mcp, options, definition, sights, doubtful } = item;
  const mistakes = [[], doubtful.slice(0, 1), doubtful.slice(1), doubtful];
  return {
    stem: [
      `An Agent SDK session has one MCP server, which offers \`${mcp.join('` and `')}\`.`,
      configBlock({
        'Session options': options,
        ...(definition && { 'The subagent "reviewer"': definition }),
      }),
      `Which of ${listOf(sights.map(({ tool }) => `\`${tool}\``))} does ${definition ? '`reviewer`' : 'the main agent'} see?`,
    ].join('\n\n'),
    options: shuffled(mistakes, random).map((mistaken) => optionFor(sights, mistaken)),
  };
}

export default {
  title: 'Which tools does this agent see?',
  task: '2.3',
  lesson: 'sdk-permissions#availability',
  generate,
} satisfies Drill;
