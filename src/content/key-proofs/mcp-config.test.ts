import { mcpConfigSetupSchema } from '../../../sandbox/mcp/config/schema.ts';
import { simulateConfig } from '../../../sandbox/mcp/config/simulate.ts';
import { blocksOf, codeSpansOf, optionsWhere, proveKeys, sameMembers } from './bank.ts';

const file = (mcpServers) => JSON.stringify({ mcpServers });
const fileOf = (names) => file(Object.fromEntries(names.map((name) => [name, { command: name }])));
const simulate = (setup) => simulateConfig(mcpConfigSetupSchema.parse(setup));
const loadedFor = (viewer, setup) =>
  simulate(setup)
    .views[viewer].filter(({ status }) => status === 'loaded')
    .map(({ name }) => name);

proveKeys('region-variable', (question) => {
  const entry = { command: 'crashes', ...JSON.parse(`{${blocksOf(question)[0]}}`) };
  const exported = codeSpansOf(question.stem).find((span) => span.startsWith('export ')) ?? '';
  const [server] = simulate({ projectFile: file({ crashes: entry }), env: exported }).views.you;
  const values = { default: 'eu', empty: '', literal: entry.env.REGION, refuse: undefined };
  return optionsWhere(question, ({ id }) => values[id] === server.entry?.env.REGION);
});

proveKeys('which-entry-wins', (question) => {
  const rates = { type: 'http', url: 'https://prod.example/mcp', headers: { 'X-Team': 'freight' } };
  const setup = { projectFile: file({ rates }), approved: ['rates'], commands: blocksOf(question)[0] };
  const { url, headers = {} } = simulate(setup).views.you[0].entry;
  const reached = [new URL(url).host, ...Object.keys(headers)];
  return optionsWhere(question, ({ text }) => sameMembers(codeSpansOf(text), reached));
});

proveKeys('servers-in-session', (question, position) => {
  const shared = ['tracker', 'database'];
  const loaded = loadedFor(['you', 'teammate', 'elsewhere'][position], {
    projectFile: fileOf(shared),
    userFile: fileOf(['notes']),
    approved: shared,
    teammateApproved: shared,
  });
  return optionsWhere(question, ({ text }) => sameMembers(text.match(/tracker|database|notes/g), loaded));
});

proveKeys('fifth-server', (question) => {
  const [block] = blocksOf(question);
  const [shared, yours, anas] = [...block.matchAll(/\.json +(.*)/g)].map(([, names]) => names.split(', '));
  const connected = loadedFor(question.stem.includes("Ana's laptop") ? 'teammate' : 'you', {
    projectFile: fileOf(shared),
    userFile: fileOf(yours),
    teammateUserFile: fileOf(anas),
    approved: shared,
    teammateApproved: shared,
  }).filter((name) => !block.includes(`${name} failed`));
  return optionsWhere(question, ({ text }) =>
    text
      .toLowerCase()
      .match(/\b(docs|database|ci|tracker|monitoring)\b/g)
      .every((name) => connected.includes(name)),
  );
});

proveKeys('tracker-header', (question, position) => {
  const tokens = ['trk_own_51c2d7e0', 'trk_bot_8f2a91c4'];
  return optionsWhere(question, ({ text }) => {
    const tracker = {
      type: 'http',
      url: 'https://tracker.example',
      headers: JSON.parse(`{${codeSpansOf(text)}}`),
    };
    const { views, leaks } = simulate({
      projectFile: file({ tracker }),
      env: `TRACKER_TOKEN=${tokens[0]}\nTRACKER_BOT_TOKEN=${tokens[1]}`,
    });
    return leaks.length === 0 && views.you[0].entry.headers.Authorization === `Bearer ${tokens[position]}`;
  });
});

proveKeys(
  'third-party-risk',
  (question) => {
    const wiki = { command: 'npx', args: ['-y', 'wiki-mcp'] };
    const measures = {
      block: { disabled: ['wiki'] },
      credential: { projectFile: file({ wiki: { ...wiki, env: { ACCOUNT: 'reader' } } }) },
      pin: { projectFile: file({ wiki: { ...wiki, args: ['-y', 'wiki-mcp@1.4.0'] } }) },
    };
    return optionsWhere(
      question,
      ({ id }) =>
        loadedFor('you', { projectFile: file({ wiki }), session: 'headless', ...measures[id] }).length === 0,
    );
  },
  ['third-party-risk-4'],
);
