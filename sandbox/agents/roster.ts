import { catalogueOf, isMcpName, searchTools } from './catalogue.ts';
import { namesTool, parseRules, type Rule } from './rules.ts';
import {
  type AgentOptions,
  type AgentsSetup,
  COORDINATOR,
  type PermissionMode,
  type Subagent,
} from './schema.ts';

export interface Sight {
  tool: string;
  visible: boolean;
  /** A sentence of Markdown. */
  why: string;
}

export interface Roster {
  agent: string;
  /** Every tool in the catalogue, seen or not. */
  sights: Sight[];
  visible: string[];
  mode: PermissionMode;
  /** Why the agent cannot start, when it cannot. */
  failure?: string;
}

const IMPOSED_MODES: PermissionMode[] = ['plan', 'bypassPermissions', 'acceptEdits', 'auto'];
const seen = (tool: string, why: string): Sight => ({ tool, visible: true, why });
const unseen = (tool: string, why: string): Sight => ({ tool, visible: false, why });

const ruleNaming = (rules: string[] | null, tool: string): Rule | undefined =>
  parseRules(rules ?? []).find((rule) => namesTool(rule, tool));

const ruleHiding = ({ disallowedTools }: AgentOptions, tool: string): Rule | undefined =>
  parseRules(disallowedTools).find((rule) => rule.scope === undefined && namesTool(rule, tool));

function searchToolSight(options: AgentOptions, tool: string): Sight {
  if (ruleHiding(options, 'Bash')) return seen(tool, 'With Bash removed, Grep and Glob come back.');
  if (parseRules(options.allowedTools).some((rule) => searchTools.includes(rule.tool))) {
    return seen(tool, 'Naming Grep or Glob in `allowedTools` switches the pair on.');
  }
  return unseen(tool, 'On macOS and Linux it is absent by default, and searches run through Bash.');
}

function sessionSight(options: AgentOptions, tool: string): Sight {
  const hiding = ruleHiding(options, tool);
  if (hiding)
    return unseen(tool, `\`${hiding.text}\` in the session's \`disallowedTools\` removes the whole tool.`);
  if (isMcpName(tool)) return seen(tool, "The session's `tools` option never touches MCP tools.");
  if (options.tools !== null) {
    return ruleNaming(options.tools, tool)
      ? seen(tool, "The session's `tools` lists it.")
      : unseen(tool, "The session's `tools` leaves it out.");
  }
  return searchTools.includes(tool)
    ? searchToolSight(options, tool)
    : seen(tool, 'The session omits `tools`, so the default built-ins are present.');
}

function subagentSight(options: AgentOptions, { tools, disallowedTools }: Subagent, tool: string): Sight {
  if (tool === 'AskUserQuestion') return unseen(tool, 'No subagent gets this tool, even when it is listed.');
  const hiding = ruleNaming(disallowedTools, tool);
  if (hiding)
    return unseen(
      tool,
      `\`${hiding.text}\` in its own \`disallowedTools\` removes it, before \`tools\` is read.`,
    );
  const inherited = sessionSight(options, tool);
  const listed = ruleNaming(tools, tool);
  if (!inherited.visible) {
    const absentByDefault = options.tools === null && !ruleHiding(options, tool);
    return absentByDefault && listed && !ruleNaming(tools, 'Bash')
      ? seen(tool, 'A subagent that lists it without Bash gets it back.')
      : inherited;
  }
  if (tools === null)
    return seen(tool, "Its definition omits `tools`, so it inherits the parent's, MCP tools included.");
  return listed
    ? seen(tool, `Its own \`tools\` lists \`${listed.text}\`.`)
    : unseen(tool, "Its own `tools` leaves it out, and a subagent's list restricts MCP tools too.");
}

function modeOf({ permissionMode: parent }: AgentOptions, subagent: Subagent | undefined): PermissionMode {
  const own = subagent?.permissionMode;
  return !own || own === 'bypassPermissions' || IMPOSED_MODES.includes(parent) ? parent : own;
}

function failureOf(
  { options }: AgentsSetup,
  subagent: Subagent | undefined,
  visible: string[],
): string | undefined {
  if (options.permissionMode === 'bypassPermissions' && !options.allowDangerouslySkipPermissions) {
    return 'The session does not start: `bypassPermissions` needs `allowDangerouslySkipPermissions`.';
  }
  if (!subagent) return undefined;
  if (!sessionSight(options, 'Agent').visible)
    return 'It is never started: the coordinator has no `Agent` tool.';
  return visible.length === 0 ? 'It has no tools, which usually fails the launch.' : undefined;
}

function rosterFor(setup: AgentsSetup, subagent: Subagent | undefined): Roster {
  const { options } = setup;
  const sights = catalogueOf(setup).map(({ name }) =>
    subagent ? subagentSight(options, subagent, name) : sessionSight(options, name),
  );
  const visible = sights.filter((sight) => sight.visible).map(({ tool }) => tool);
  return {
    agent: subagent?.name ?? COORDINATOR,
    sights,
    visible,
    mode: modeOf(options, subagent),
    failure: failureOf(setup, subagent, visible),
  };
}

/** The coordinator's roster, then each subagent's, in order. */
export const rostersOf = (setup: AgentsSetup): Roster[] =>
  [undefined, ...setup.subagents].map((subagent) => rosterFor(setup, subagent));

export function rosterOf(setup: AgentsSetup, agent: string): Roster {
  const subagent = setup.subagents.find(({ name }) => name === agent);
  if (subagent || agent === COORDINATOR) return rosterFor(setup, subagent);
  return { agent, sights: [], visible: [], mode: 'default', failure: `No agent is called \`${agent}\`.` };
}
