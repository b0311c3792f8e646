import { rosterOf } from './roster.ts';
import { namesTool, parseRule } from './rules.ts';
import type { AgentsSetup, Subagent } from './schema.ts';

/** Inheritance and wildcards are spelt out first, so that one tap changes one tool. */
function withHolding(setup: AgentsSetup, agent: string, tool: string, holds: boolean): AgentsSetup {
  const change = (subagent: Subagent): Subagent => {
    const isPlainList = subagent.tools?.every(
      (entry) => entry === tool || !namesTool(parseRule(entry), tool),
    );
    const listed = (isPlainList && subagent.tools) || rosterOf(setup, agent).visible;
    const others = listed.filter((name) => name !== tool);
    if (!holds) return { ...subagent, tools: others };
    const disallowedTools = subagent.disallowedTools.filter((entry) => entry !== tool);
    return { ...subagent, tools: [...others, tool], disallowedTools };
  };
  return {
    ...setup,
    subagents: setup.subagents.map((subagent) => (subagent.name === agent ? change(subagent) : subagent)),
  };
}

/** Without `from` the tool is granted; without `to` it is taken away. */
export interface Move {
  from?: string;
  to?: string;
}

export function moveTool(setup: AgentsSetup, tool: string, { from, to }: Move): AgentsSetup {
  const taken = from === undefined ? setup : withHolding(setup, from, tool, false);
  return to === undefined ? taken : withHolding(taken, to, tool, true);
}
