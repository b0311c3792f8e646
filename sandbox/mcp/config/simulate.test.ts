// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are configuration placeholders.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../input-error.ts';
import { cliScopes } from './definition.ts';
import { moveServer, openScopes } from './move.ts';
import { mcpConfigSetupSchema } from './schema.ts';
import { simulateConfig } from './simulate.ts';

const simulate = (setup) => simulateConfig(mcpConfigSetupSchema.parse(setup));
const file = (mcpServers) => JSON.stringify({ mcpServers });
const shared = (entry, setup = {}) => simulate({ projectFile: file({ demo: entry }), ...setup });
const yours = (entry, setup) => shared(entry, setup).views.you[0];
const remote = (url, more = {}) => ({ type: 'http', url, ...more });
const rules = ({ notes }) => notes.map(({ rule }) => rule);

describe('scopes', () => {
  test('the highest scope within reach wins, in whatever order they were added', async () => {
    await fc.assert(
      fc.property(fc.shuffledSubarray([...cliScopes], { minLength: 1 }), (added) => {
        const { views } = simulate({
          commands: added.map((scope) => `claude mcp add -s ${scope} demo -- ${scope}`).join('\n'),
        });
        const first = (...reachable) => reachable.find((scope) => added.includes(scope));
        expect(views.you[0].entry.command).toBe(first('local', 'project', 'user'));
        expect(views.teammate[0].scope).toBe(first('project'));
        expect(views.elsewhere[0].scope).toBe(first('user'));
      }),
    );
  });
  test('fields never merge', () => {
    const found = yours(remote('a', { headers: { A: 'b' } }), { commands: 'claude mcp add -t http demo b' });
    expect(found).toMatchObject({ scope: 'local', hides: ['project'] });
    expect(found.entry).toEqual(remote('b'));
  });
  test('a managed server outranks a local one, and must be remote', () => {
    const managed = (entry) => ({
      managedFile: JSON.stringify({ managedMcpServers: { demo: entry } }),
      commands: 'claude mcp add demo -- x',
    });
    expect(simulate(managed(remote('a'))).views.you[0]).toMatchObject({ scope: 'managed', status: 'loaded' });
    expect(simulate(managed({ command: 'x' })).views.you[0].status).toBe('skipped');
  });
  test('plugins and connectors give way by endpoint', () => {
    const { views } = simulate({
      userFile: file({ mine: remote('a') }),
      pluginFile: file({ mine: remote('b'), other: remote('a') }),
      connectorsFile: file({ third: remote('b') }),
    });
    expect(Object.fromEntries(views.you.map(({ name, status }) => [name, status]))).toEqual({
      mine: 'loaded',
      'plugin:mine': 'loaded',
      'plugin:other': 'duplicate',
      'connector:third': 'duplicate',
    });
  });
  test('moving an entry keeps it whole, and keeps the rest of the file', async () => {
    await fc.assert(
      fc.property(fc.array(fc.constantFrom(...cliScopes), { minLength: 1, maxLength: 4 }), (moves) => {
        const start = mcpConfigSetupSchema.parse({
          userFile: JSON.stringify({ theme: 'dark', mcpServers: { demo: remote('${A}') } }),
        });
        const moved = moves.reduce(
          (setup, scope) => moveServer(setup, simulateConfig(setup).definitions[0], scope),
          start,
        );
        expect(simulateConfig(moved).definitions).toMatchObject([
          { scope: moves.at(-1), entry: remote('${A}') },
        ]);
        expect(JSON.parse(moved.userFile).theme).toBe('dark');
      }),
    );
  });
  test('an entry cannot move on to a namesake', () => {
    const { definitions } = shared(remote('a'), { userFile: file({ demo: remote('b') }) });
    expect(openScopes(definitions[0], definitions)).toEqual(['local', 'project']);
  });
  test.for(['__proto__', 'constructor'])('a server may be called %s', (name) => {
    const { views, committedFile } = simulate({ commands: `claude mcp add -s project ${name} -- x` });
    expect(views.teammate[0]).toMatchObject({ name, status: 'pending' });
    expect(committedFile).toContain(name);
  });
});

test.for([
  [{}, 'pending'],
  [{ approved: ['demo'] }, 'loaded'],
  [{ approved: ['demo'], commands: 'claude mcp reset-project-choices' }, 'pending'],
  [{ session: 'headless' }, 'loaded'],
  [{ session: 'headless', disabled: ['demo'] }, 'disabled'],
])('approval with %j is %s', ([setup, status]) => {
  expect(yours(remote('a'), setup).status).toBe(status);
});

test('a url needs a type, and streamable-http is http', () => {
  expect(yours({ url: 'a' })).toMatchObject({
    status: 'skipped',
    reason: expect.stringContaining('"type": "http"'),
  });
  expect(yours({ type: 'streamable-http', url: 'a' }).entry.type).toBe('http');
});

test.for([
  ['${A}/${A}', 'A=$&', '$&/$&'],
  ['${A:-x}', '', 'x'],
  ['y${A:-x}', 'A=', 'y'],
  ['${A}', '', '${A}'],
  ['$A', 'A=1', '$A'],
  ['${A}${B}', 'A=a#1  # checked\rB="b # c" # too', 'a#1b # c'],
  ['${A}', 'export A="${B}"\r\nB=1', '${B}'],
  ['y${NPM_TOKEN}', 'NPM_TOKEN=1', 'y'],
  ['${constructor}', '', '${constructor}'],
])('%s with %j expands to %s', ([url, env, expanded]) => {
  expect(yours(remote(url), { env }).entry.url).toBe(expanded);
});

test('a protected credential still reaches a local process', () => {
  expect(yours({ command: 'x', args: ['${NPM_TOKEN}'] }, { env: 'NPM_TOKEN=1' }).entry.args).toEqual(['1']);
});

describe('commands', () => {
  test('double quotes store the secret, and single quotes the placeholder', () => {
    const add = (quote) =>
      simulate({
        env: 'T=abcdef123',
        commands: `$ claude mcp add -s project -t http demo u \\\r\n -H ${quote}Authorization: Bearer \${T}${quote}`,
      });
    expect(add('"').leaks).toMatchObject([{ field: 'mcpServers.demo.headers.Authorization' }]);
    expect(rules(add('"').commands[0])).toEqual(['shell-expansion']);
    expect(add("'").leaks).toEqual([]);
  });
  test('flags after -- belong to the server', () => {
    const { definitions } = simulate({
      commands: "# it's mine\nclaude mcp add --scope=user demo -e A=b=c -- npx -y pkg -s",
    });
    expect(definitions).toMatchObject([
      { scope: 'user', entry: { command: 'npx', args: ['-y', 'pkg', '-s'], env: { A: 'b=c' } } },
    ]);
  });
  test('no-break spaces and bare carriage returns read as plain ones', () => {
    expect(simulate({ commands: 'claude\u00A0mcp add a x\rclaude mcp add b y' }).definitions).toHaveLength(2);
  });
  test('add-json may span lines', () => {
    expect(
      simulate({ commands: `claude mcp add-json demo '{\n"command": "x"\n}'` }).views.you[0].entry.command,
    ).toBe('x');
  });
  test('a clash or an ambiguous removal fails and changes nothing', () => {
    const { commands, definitions } = shared(remote('a'), {
      commands: 'claude mcp add demo x\nclaude mcp add demo y\nclaude mcp remove demo',
    });
    expect(commands.map(({ ok }) => ok)).toEqual([true, false, false]);
    expect(definitions).toHaveLength(2);
  });
  test.for([
    ['claude mcp add demo npx -y pkg', 'Put -- before'],
    ['claude mcp add -s global demo x', 'local, project or user'],
    ['claude mcp add my.server x', 'letters, digits'],
    ['claude mcp add -t http demo https://a?b=1&c=2', 'Put quotes'],
    ['claude mcp add demo -e “A=b” -- x', 'curly quotes'],
    ['export A=1', 'environment box'],
  ])('explains %s', ([commands, advice]) => {
    expect(() => simulate({ commands })).toThrow(advice);
  });
});

test.for([
  [{ command: 'x', env: { API_KEY: 'abcdef123' } }, true],
  [{ command: 'x', args: ['--token', 'abcdef123'] }, true],
  [{ command: 'x', args: ['--api-key=abcdef123'] }, true],
  [{ command: 'x', env: { DB: 'postgres://me:pw@host/db' } }, true],
  [{ command: 'x', env: { A: '${A:-ghp_abcdefgh1}' } }, true],
  [remote('https://a/mcp?access_token=abcdef123'), true],
  [{ command: 'x', env: { API_KEY: '${API_KEY}', MAX_TOKENS: '100000', TOKEN_FILE: '/run/token' } }, false],
  [{ command: 'x', env: { DB: 'postgres://me:${PW}@host/db' } }, false],
  [{ command: 'npx', args: ['-y', 'task-manager-server'] }, false],
  [remote('https://a:8443/mcp', { headers: { Authorization: 'Bearer $GITHUB_TOKEN' } }), false],
])('%j leaks: %s', ([entry, leaks]) => {
  expect(shared(entry).leaks.length > 0).toBe(leaks);
});

describe('files as people save them', () => {
  test('both ways of starting npx load, and the bare one gets a Windows note', () => {
    const [bare, wrapped] = [
      { command: 'npx', args: ['demo'] },
      { command: 'cmd', args: ['/c', 'npx', 'demo'] },
    ];
    expect([yours(bare).entry, yours(wrapped).entry]).toMatchObject([bare, wrapped]);
    expect([rules(shared(bare)), rules(shared(wrapped))]).toEqual([['windows-npx'], []]);
  });
  test('an unescaped Windows path is located, or warned of when it parses', () => {
    const withPath = (path) => simulate({ projectFile: `{"mcpServers": {"demo":\n{"command": "${path}"}}}` });
    expect(() => withPath('C:\\work')).toThrow(/Line 2, column 13.*\\\\.*\//);
    expect(rules(withPath('C:\\new\\tools'))).toEqual(['control-character']);
  });
  test('a byte order mark is read, reported and left out of the export', () => {
    const outcome = simulate({ projectFile: '\uFEFF{"mcpServers":{}}' });
    expect(rules(outcome)).toEqual(['byte-order-mark']);
    expect(outcome.committedFile).toBe('{\n  "mcpServers": {}\n}\n');
  });
  test('a placeholder is shown set and unset, with a note that clients differ', () => {
    const outcome = shared({ command: 'x', env: { REGION: '${DEMO_REGION}' } }, { env: 'DEMO_REGION=eu' });
    expect(outcome.views.you[0].entry.env.REGION).toBe('eu');
    expect(outcome.views.teammate[0].entry.env.REGION).toBe('${DEMO_REGION}');
    expect(rules(outcome.views.teammate[0])).toEqual(['variable-missing']);
    expect(rules(outcome)).toEqual(['client-expansion']);
  });
  test("another client's top-level key is pointed out", () => {
    expect(rules(simulate({ projectFile: '{"servers": {"demo": {"command": "x"}}}' }))).toEqual([
      'misplaced-entry',
    ]);
  });
  test.for([
    ['{"mcpServers": {},}', 'remove the comma'],
    ['// ours\n{}', 'comments'],
    ['{"mcpServers": []}', 'must be an object'],
    ['['.repeat(100_000), 'limit of 64'],
  ])('refusal %#', ([projectFile, cause]) => {
    expect(() => simulate({ projectFile })).toThrow(cause);
  });
  test('an expansion or a command past its limit is refused', () => {
    expect(() => shared(remote('${A}'.repeat(2000)), { env: `A=${'x'.repeat(10_000)}` })).toThrow(
      'limit of 10 MB',
    );
    expect(() => simulate({ commands: `claude mcp add demo -- ${'a '.repeat(20_000)}` })).toThrow(
      'limit of 20000',
    );
  });
  test('any text gives an outcome or an InputError', async () => {
    const field = fc.constantFrom('projectFile', 'userFile', 'commands', 'env');
    const text = fc.oneof(
      fc.string(),
      fc.json(),
      fc.jsonValue().map((demo) => file({ demo })),
      fc.string().map((rest) => `claude mcp add ${rest}`),
    );
    await fc.assert(
      fc.property(field, text, (name, value) => {
        try {
          simulate({ [name]: value });
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 400 },
    );
  });
});
