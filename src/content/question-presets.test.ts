import { expect, test } from 'vitest';
import { walkCall } from '../../sandbox/agents/walk.ts';
import { runSession } from '../../sandbox/builtins/session.ts';
import { runRecovery } from '../../sandbox/errors/recovery.ts';
import { runOutcome } from '../../sandbox/errors/run-outcome.ts';
import { simulateConfig } from '../../sandbox/mcp/config/simulate.ts';
import { simulateServer } from '../../sandbox/mcp/protocol/simulate.ts';
import { precompute } from '../workbench/engine/precompute.ts';
import { verdictOf } from '../workbench/outcomes/verdicts.ts';
import { isQuestionPreset, loadAllPresets, loadPresets } from './presets.ts';
import { loadQuestions } from './questions.ts';

const presets = loadAllPresets().filter(isQuestionPreset);
const presetOf = (family) => presets.find(({ id }) => id === `question-${family}`);

async function verdicts(workspace) {
  const { output } = await precompute('suite', { workspace });
  return [...new Set(output.outcomes.map(verdictOf))];
}

/** What each simulator makes of a workspace, as a list of short labels. */
const outcomesBy = {
  selection: verdicts,
  request: verdicts,
  errors: ({ errors }) =>
    errors.recovery
      ? Object.entries(runRecovery(errors.recovery).goals).flatMap(([goal, { met }]) => (met ? [] : [goal]))
      : errors.outcomes
          .filter((outcome) => !runOutcome(outcome, errors.results[outcome.id]).recovered)
          .map(({ id }) => id),
  agents: ({ agents }) => agents.calls.map((call) => walkCall(agents, call).fate),
  mcpConfig: ({ mcpConfig }) => {
    const { you, teammate } = simulateConfig(mcpConfig).views;
    return [you, teammate].map((view) =>
      view.map(({ scope, status }) => (status === 'loaded' ? scope : status)).join(),
    );
  },
  mcpServer: async ({ mcpServer }) =>
    (await simulateServer(mcpServer)).requests.map(({ wire }) =>
      JSON.stringify(wire).includes('input_required'),
    ),
  builtins: ({ builtins }) =>
    runSession(builtins).steps.map(({ isError, paths }) => (isError ? 'error' : paths.length)),
};

const somethingWrong = expect.arrayContaining(['wrong']);
const openings = {
  'account-tool-rework': somethingWrong,
  'statistics-prompt': somethingWrong,
  'symbol-server': somethingWrong,
  'two-lookups': somethingWrong,
  'compensation-flow': somethingWrong,
  'intake-setting': somethingWrong,
  'history-rejected': ['failed'],
  'refused-choice': ['failed'],
  'coordinator-blind': ['informs'],
  'nothing-came-back': ['shards', 'plan', 'phase'],
  'one-message': ['timeout', 'date', 'lapsed'],
  'refund-failure': ['settlement', 'pence', 'bespoke', 'limit'],
  'subagent-next-move': expect.arrayContaining(['absorbs']),
  'call-outcome': ['asks', 'runs'],
  'sdk-option': ['asks', 'asks', 'asks', 'asks'],
  'subagent-sees': ['asks', 'unavailable', 'asks'],
  'region-variable': ['project', 'project'],
  'servers-in-session': ['project,user,project', 'project,absent,project'],
  'third-party-risk': ['project', 'project'],
  'tracker-header': ['project', 'project'],
  'which-entry-wins': ['local', 'project'],
  'works-for-me': ['user,project,project', 'absent,project,project'],
  'current-revision': [true],
  'channel-entries': [1, 'error', 'error'],
  'edit-refused': [1, 'error', 'error', 1],
  'repeated-text': [1, 1],
  'search-surprises': [1, 3],
  'story-files': [3, 3, 4, 2],
  'who-calls-it': [3],
};

test.each(presets)(
  '$id opens on the situation that its summary describes',
  async ({ id, simulator, workspace }) => {
    expect(await outcomesBy[simulator](workspace)).toEqual(openings[id.replace('question-', '')]);
  },
);

const describing =
  (descriptions) =>
  ({ tools }) => ({
    tools: tools.map((tool) => ({ ...tool, description: descriptions[tool.name] ?? tool.description })),
  });

const renaming =
  (names) =>
  ({ tools, prompts }) => ({
    tools: tools.map((tool) => ({ ...tool, name: names[tool.name] })),
    prompts: prompts.map((prompt) => ({ ...prompt, expected: prompt.expected.map((name) => names[name]) })),
  });

test.each([
  [
    'account-tool-rework',
    (workspace) =>
      renaming({ get_account: 'manage_billing', account_info: 'get_package' })({
        ...workspace,
        ...describing({
          get_account: 'Sends a bill, moves the payment date or issues a credit.',
          account_info: 'Returns which package the customer is on, and when the contract ends.',
        })(workspace),
      }),
  ],
  [
    'symbol-server',
    describing({
      find_references:
        'Finds who calls a function: every caller, under any name or alias. Use it instead of Grep for callers.',
    }),
  ],
  [
    'two-lookups',
    describing({
      company_search: "Searches the official register for a company's registered number and filed accounts.",
      search_company: 'Searches newspapers for headlines and stories about a company.',
    }),
  ],
  ['statistics-prompt', () => ({ system: '' })],
  ['intake-setting', () => ({ toolChoices: [{ type: 'auto' }] })],
  ['refused-choice', () => ({ thinking: 'disabled' })],
])('the repair that %s teaches works on its preset', async (family, repair) => {
  const { workspace } = presetOf(family);
  expect(['right', 'close']).toEqual(
    expect.arrayContaining(await verdicts({ ...workspace, ...repair(workspace) })),
  );
});

test('each is linked from its own family, and gives away nothing from the reserve', () => {
  for (const { id } of presets) {
    const linking = loadQuestions().filter(({ preset }) => preset === id);
    expect(new Set(linking.map(({ family }) => `question-${family}`))).toEqual(new Set([id]));
    expect(linking.filter(({ reserve }) => reserve)).toEqual([]);
  }
});

test('none is in a gallery', () => {
  expect(loadPresets().filter(isQuestionPreset)).toEqual([]);
});
