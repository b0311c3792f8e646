import { parse } from 'yaml';
import { rosterOf } from '../../../sandbox/agents/roster.ts';
import {
  agentsSetupSchema,
  COORDINATOR,
  callSchema,
  permissionModes,
} from '../../../sandbox/agents/schema.ts';
import { walkCall } from '../../../sandbox/agents/walk.ts';
import { blocksOf, codeSpansOf, optionsWhere, proveKeys, sameMembers } from './bank.ts';

const session = (options, mcpTools = [], subagents = []) =>
  agentsSetupSchema.parse({ options, mcpTools: mcpTools.map((name) => ({ name })), subagents });
const walk = (setup, tool, argument = '') => walkCall(setup, callSchema.parse({ tool, argument }));
const fateOf = (setup, tool, argument = '') => walk(setup, tool, argument).fate;
const seenIn = (setup) => rosterOf(setup, COORDINATOR).visible;

proveKeys('call-outcome', (question) => {
  const fate = fateOf(session(parse(`{${blocksOf(question)[0]}}`)), 'Write', '/repo/notes.md');
  return [{ unavailable: 'absent', asks: 'callback', denied: 'denied', runs: 'runs' }[fate]];
});

proveKeys('subagent-sees', (question) => {
  const query = 'mcp__warehouse__query';
  const field = codeSpansOf(question.stem).find((span) => span.includes(':')) ?? '';
  const subagent = { name: 'analyst', ...parse(`{${field}}`) };
  const { visible } = rosterOf(session({ tools: ['Read', 'Bash', 'Agent'] }, [query], [subagent]), 'analyst');
  const rosters = {
    builtins: ['Read', 'Bash'],
    inherits: ['Read', 'Bash', query],
    listed: ['Read'],
    minus: ['Read', query],
  };
  return optionsWhere(question, ({ id }) =>
    sameMembers([...rosters[id], 'Agent'], [...new Set([...visible, 'Agent'])]),
  );
});

proveKeys('sdk-option', (question, position) => {
  const approved = ['Read', 'Grep', 'Glob'];
  const mcpTools = ['mcp__db__drop_table', 'mcp__db__query', 'mcp__docs__search'];
  const [tool, meetsNeed] = [
    [
      'mcp__db__drop_table',
      (setup) => !seenIn(setup).includes(tool) && seenIn(setup).includes('mcp__db__query'),
    ],
    ['mcp__docs__search', (setup) => fateOf(setup, tool) === 'runs'],
    [
      'mcp__db__query',
      (setup) => {
        const bypass = { permissionMode: 'bypassPermissions', allowDangerouslySkipPermissions: true };
        const open = { ...setup, options: { ...setup.options, ...bypass } };
        return fateOf(open, tool, 'own site') === 'runs' && fateOf(open, tool, 'other site') === 'denied';
      },
    ],
    ['WebFetch', (setup) => sameMembers(seenIn(setup), [...approved, ...mcpTools])],
  ][position];
  const settings = {
    allowed: { allowedTools: [tool] },
    disallowed: { disallowedTools: [tool] },
    // A hook that approves is code, which the second member rules out.
    hook: { hooks: [{ matcher: tool, when: 'other site', decision: 'deny' }] },
    tools: { tools: approved },
  };
  return optionsWhere(question, ({ id }) => meetsNeed(session(settings[id], mcpTools)));
});

proveKeys(
  'paper-records',
  (question, position) => {
    const [save, other] = ['mcp__papers__save_record', 'mcp__papers__delete_record'];
    const [start, otherFate] = position === 1 ? [{}, 'asks'] : [{ allowedTools: [save] }, 'denied'];
    const settings = {
      mode: permissionModes.map((permissionMode) => ({
        permissionMode,
        allowDangerouslySkipPermissions: true,
      })),
      only: [{ allowedTools: [save] }, { allowedTools: [save, other] }],
    };
    return optionsWhere(question, ({ id }) =>
      (settings[id] ?? []).some((setting) => {
        const setup = session({ ...start, ...setting }, [save, other]);
        return fateOf(setup, save) === 'runs' && fateOf(setup, other) === otherFate;
      }),
    );
  },
  ['paper-records-2', 'paper-records-3'],
);
