import { type CallTraits, traitsOf } from './call-traits.ts';
import { decidingHook } from './hooks.ts';
import { type Roster, rosterOf } from './roster.ts';
import { parseRule } from './rules.ts';
import type { AgentCall, AgentOptions, AgentsSetup, Hook, PermissionMode } from './schema.ts';

export const fates = ['runs', 'asks', 'denied', 'unavailable', 'classifier', 'deferred'] as const;
export type Fate = (typeof fates)[number];

export const fateLabels: Record<Fate, string> = {
  runs: 'Runs',
  asks: 'Waits for a person',
  denied: 'Denied',
  unavailable: 'Not available',
  classifier: 'Left to the classifier',
  deferred: 'Deferred',
};

export const stepIds = ['availability', 'hooks', 'deny', 'ask', 'mode', 'allow', 'callback'] as const;
export type StepId = (typeof stepIds)[number];

export const stepTitles: Record<StepId, string> = {
  availability: 'Availability',
  hooks: 'PreToolUse hooks',
  deny: 'Deny rules',
  ask: 'Ask rules',
  mode: 'Permission mode',
  allow: 'Allow rules',
  callback: 'canUseTool',
};

/** A step decides the call, refers it straight to the callback, or passes it on. `why` is Markdown. */
interface Ruling {
  why: string;
  fate?: Fate;
  refers?: boolean;
}

export interface Walk {
  fate: Fate;
  decidedBy: StepId;
  /** The steps that the call met, in order. */
  steps: (Ruling & { id: StepId })[];
  /** The steps that mattered, as Markdown. */
  reason: string;
}

interface Situation extends CallTraits {
  tool: string;
  roster: Roster;
  mode: PermissionMode;
  hook: Hook | undefined;
  callback: AgentOptions['canUseTool'];
}

function availability({ roster, tool }: Situation): Ruling {
  if (roster.failure) return { fate: 'unavailable', why: roster.failure };
  const sight = roster.sights.find((candidate) => candidate.tool === tool);
  if (!sight) return { fate: 'unavailable', why: `No tool is called \`${tool}\`.` };
  return sight.visible
    ? { why: `The agent sees the tool. ${sight.why}` }
    : { fate: 'unavailable', why: `The agent never sees the tool. ${sight.why}` };
}

function hooks({ hook }: Situation): Ruling {
  if (!hook) return { why: 'No hook decides this call.' };
  const reason = hook.reason && ` The model reads: “${hook.reason}”`;
  if (hook.decision === 'deny') return { fate: 'denied', why: `A hook denies it, which is final.${reason}` };
  if (hook.decision === 'defer') return { fate: 'deferred', why: 'A hook defers it, so the run pauses.' };
  return { why: `A hook returns \`${hook.decision}\`, but deny and ask rules still apply.` };
}

const deny = ({ denyRule }: Situation): Ruling =>
  denyRule
    ? { fate: 'denied', why: `The deny rule \`${denyRule.text}\` matches, and it holds in every mode.` }
    : { why: 'No deny rule matches.' };

function ask({ askRule, needsPerson, removesCriticalPath, hook, mode, readOnly }: Situation): Ruling {
  if (askRule)
    return {
      refers: true,
      why: `The ask rule \`${askRule.text}\` matches, and no mode or allow rule overrides it.`,
    };
  if (needsPerson) return { refers: true, why: 'This tool needs a person, whatever the allow rules say.' };
  if (removesCriticalPath)
    return { refers: true, why: 'No rule, hook or mode approves removing a critical path.' };
  if (hook?.decision === 'ask') return { refers: true, why: 'A hook asks for confirmation.' };
  if (hook?.decision !== 'allow') return { why: 'No ask rule matches.' };
  return mode === 'plan' && !readOnly
    ? { why: "No ask rule matches, but in `plan` a hook's allow counts only for read-only calls." }
    : { fate: 'runs', why: "No deny or ask rule matches, so the hook's allow stands." };
}

function permissionMode({ mode, localEdit, readOnly }: Situation): Ruling {
  if (mode === 'bypassPermissions')
    return { fate: 'runs', why: '`bypassPermissions` approves whatever gets this far.' };
  if ((mode === 'acceptEdits' || mode === 'auto') && localEdit) {
    return { fate: 'runs', why: `\`${mode}\` approves file operations in the working directory.` };
  }
  if (mode === 'plan' && !readOnly)
    return { refers: true, why: '`plan` sends writes to the callback, past any allow rule.' };
  return { why: `\`${mode}\` does not settle this call.` };
}

function allow({ approval, mode }: Situation): Ruling {
  if (approval?.rule) return { fate: 'runs', why: `The allow rule \`${approval.rule.text}\` approves it.` };
  if (approval) {
    return {
      fate: 'runs',
      why: 'Reads in the working directory, read-only commands and `Agent` need no approval.',
    };
  }
  if (mode === 'auto')
    return { fate: 'classifier', why: 'No allow rule covers it, so in `auto` a classifier decides.' };
  return { refers: true, why: 'No allow rule covers the whole call.' };
}

const callbackRulings: Record<Situation['callback'], Ruling> = {
  none: { fate: 'denied', why: 'There is no callback to approve it, so it is denied.' },
  ask: { fate: 'asks', why: 'It reaches `canUseTool`, which asks a person.' },
  allow: { fate: 'runs', why: 'It reaches `canUseTool`, which allows everything.' },
  deny: { fate: 'denied', why: 'It reaches `canUseTool`, which denies everything.' },
};

const callback = ({ mode, callback: behaviour }: Situation): Ruling =>
  mode === 'dontAsk'
    ? { fate: 'denied', why: '`dontAsk` denies it without calling `canUseTool`.' }
    : callbackRulings[behaviour];

const judges = { availability, hooks, deny, ask, mode: permissionMode, allow, callback };

/** Takes one call through the Agent SDK's permission steps, in their real order. */
export function walkCall(setup: AgentsSetup, attempted: AgentCall): Walk {
  const call = { ...attempted, tool: parseRule(attempted.tool).tool };
  const roster = rosterOf(setup, call.agent);
  const situation: Situation = {
    ...traitsOf(setup, call),
    tool: call.tool,
    roster,
    mode: roster.mode,
    hook: decidingHook(setup.options.hooks, call),
    callback: setup.options.canUseTool,
  };
  const steps: Walk['steps'] = [];
  for (const id of stepIds) {
    if (steps.at(-1)?.refers && id !== 'callback') continue;
    const ruling = judges[id](situation);
    steps.push({ id, ...ruling });
    if (!ruling.fate) continue;
    const decisive = steps.filter(({ fate, refers }) => fate || refers);
    return { fate: ruling.fate, decidedBy: id, steps, reason: decisive.map(({ why }) => why).join(' ') };
  }
  throw new Error('The callback step decides every call that reaches it.');
}

export const describeCall = ({ tool, argument }: Pick<AgentCall, 'tool' | 'argument'>): string =>
  argument ? `${tool}(${argument})` : tool;
