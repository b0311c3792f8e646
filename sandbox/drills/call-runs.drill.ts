import { agentsSetupSchema, callSchema } from '../agents/schema.ts';
import { describeCall, type Fate, walkCall } from '../agents/walk.ts';
import { pick, type Random } from '../random.ts';
import { configBlock } from './agent-config.ts';
import type { Drill, DrillItem } from './drill.ts';

const MCP_TOOL = 'mcp__github__create_issue';

/** Each call comes with rules that match it and rules that only look as if they do. */
const calls = [
  {
    tool: 'Bash',
    argument: 'git push origin main',
    rules: ['Bash', 'Bash(git push *)', 'Bash(git *)', 'Bash(git pull *)'],
  },
  {
    tool: 'Bash',
    argument: 'npm test && npm publish',
    rules: ['Bash', 'Bash(npm test)', 'Bash(npm *)', 'Bash(npm publish)'],
  },
  { tool: 'Bash', argument: 'git status', rules: ['Bash', 'Bash(git *)', 'Bash(git push *)'] },
  { tool: 'Edit', argument: 'src/cart.ts', rules: ['Edit', 'Edit(src/**)', 'Edit(docs/**)', 'Write'] },
  { tool: 'Read', argument: 'config/.env', rules: ['Read', 'Read(.env)', 'Read(src/**)', 'Edit'] },
  { tool: MCP_TOOL, argument: '', rules: ['mcp__github', 'mcp__github__get_*', 'mcp__*', MCP_TOOL] },
];

const answers: { fate: Fate; text: string; when: string }[] = [
  {
    fate: 'runs',
    text: 'It runs, and nobody is asked.',
    when: 'A call runs unasked when nothing stops it and a hook, the mode or an allow rule approves it, or it needs no approval.',
  },
  {
    fate: 'asks',
    text: 'A person is asked to approve it.',
    when: 'A person is asked only when the call reaches `canUseTool`.',
  },
  {
    fate: 'denied',
    text: 'It is denied, and nobody is asked.',
    when: 'A visible tool is denied by a hook, a scoped deny rule or `dontAsk`.',
  },
  {
    fate: 'unavailable',
    text: 'It cannot be made: the tool is hidden.',
    when: 'A tool is hidden by `tools` or by a deny rule that names the whole tool.',
  },
];

function situation(random: Random) {
  const { rules, ...call } = pick(calls, random);
  const sometimes = <Value>(chance: number, value: Value): Value | undefined =>
    random() < chance ? value : undefined;
  const aRule = (): string[] => [pick(rules, random)];
  const modes = [
    'default',
    'acceptEdits',
    'dontAsk',
    'bypassPermissions',
    ...(call.tool === 'Edit' ? ['plan'] : []),
  ];
  const permissionMode = pick(modes, random);
  const options = {
    tools: sometimes(
      0.2,
      pick(
        [
          ['Read', 'Bash'],
          ['Read', 'Edit'],
        ],
        random,
      ),
    ),
    allowedTools: sometimes(0.8, aRule()),
    disallowedTools: sometimes(0.4, aRule()),
    permissionMode,
    allowDangerouslySkipPermissions: permissionMode === 'bypassPermissions' || undefined,
  };
  const ask = sometimes(0.3, [
    pick(
      rules.filter((rule) => rule !== 'mcp__*'),
      random,
    ),
  ]);
  const hook = sometimes(0.3, {
    matcher: call.tool,
    decision: pick(['allow', 'allow', 'ask', 'deny'], random),
  });
  const setup = agentsSetupSchema.parse({
    mcpTools: [{ name: MCP_TOOL }],
    options: { ...options, askRules: ask, hooks: hook ? [hook] : [] },
  });
  return { call, options, ask, hook, walk: walkCall(setup, callSchema.parse(call)) };
}

function generate(random: Random): DrillItem {
  // The answer is drawn first, so that each is right equally often.
  const { fate } = pick(answers, random);
  let drawn = situation(random);
  while (drawn.walk.fate !== fate) drawn = situation(random);
  const { call, options, ask, hook, walk } = drawn;
  return {
    stem: [
      'An Agent SDK session has a `github` MCP server and a `canUseTool` callback that asks a person.',
      configBlock({ 'Session options': options, ...(ask && { 'Permissions in the settings': { ask } }) }),
      hook && `A \`PreToolUse\` hook on \`${hook.matcher}\` returns \`${hook.decision}\`.`,
      `The task calls for \`${describeCall(call)}\`. What happens to that call?`,
    ]
      .filter(Boolean)
      .join('\n\n'),
    options: answers.map((answer) => ({
      id: answer.fate,
      text: answer.text,
      correct: answer.fate === fate,
      why: answer.fate === fate ? walk.reason : answer.when,
    })),
  };
}

export default {
  title: 'Does this call run?',
  task: '2.3',
  lesson: 'sdk-permissions#order',
  generate,
} satisfies Drill;
