import { select } from '../selector/select.ts';
import type { Embed } from '../selector/types.ts';
import type { ToolDefinition } from '../tools/definition.ts';
import { catalogueOf } from './catalogue.ts';
import { rosterOf } from './roster.ts';
import { type AgentRequest, type AgentsSetup, callSchema, type Subagent } from './schema.ts';
import { type Walk, walkCall } from './walk.ts';

export interface Choice {
  name: string;
  probability: number;
  among: number;
  runnerUp?: { name: string; probability: number };
}

export interface Delegation {
  request: AgentRequest;
  /** The subagent that the coordinator chose; absent when the need was met where it arose. */
  handedTo?: Choice;
  /** The subagent that made the call. */
  worker?: string;
  tool?: Choice;
  walk?: Walk;
  /** Whether the tool was one that does the job; absent when the request expects nothing. */
  correct?: boolean;
}

async function choose(
  tools: ToolDefinition[],
  prompt: string,
  embed: Embed | undefined,
): Promise<Choice | undefined> {
  if (tools.length === 0) return undefined;
  const { candidates } = await select({ tools, prompt, mode: 'any', parallel: false }, embed);
  const [first, second] = candidates.map(({ tool, probability }) => ({ name: tool, probability }));
  return first && { ...first, among: tools.length, runnerUp: second };
}

const asTool = ({ name, description }: Subagent): ToolDefinition => ({ name, description });

function toolsOf(setup: AgentsSetup, agent: string): ToolDefinition[] {
  const { visible, failure } = rosterOf(setup, agent);
  const usable = new Set(failure ? [] : visible);
  return catalogueOf(setup).filter(({ name }) => usable.has(name) && name !== 'Agent');
}

async function route(
  setup: AgentsSetup,
  { text, from }: AgentRequest,
  embed: Embed | undefined,
): Promise<Omit<Delegation, 'request'>> {
  const others = setup.subagents
    .filter(({ name }) => name !== from && !rosterOf(setup, name).failure)
    .map(asTool);
  if (from !== undefined) {
    // A subagent hands a need back when no tool of its own fits it, or another's description fits better.
    const own = toolsOf(setup, from);
    const { calls } = await select(
      { tools: [...own, ...others], prompt: text, mode: 'auto', parallel: false },
      embed,
    );
    if (own.some(({ name }) => name === calls[0]?.tool))
      return { worker: from, tool: await choose(own, text, embed) };
  }
  const handedTo = await choose(others, text, embed);
  if (!handedTo) return {};
  return { handedTo, worker: handedTo.name, tool: await choose(toolsOf(setup, handedTo.name), text, embed) };
}

/** The selector picks a subagent by its description, then a tool from that subagent's roster. */
export async function delegate(
  setup: AgentsSetup,
  request: AgentRequest,
  embed: Embed | undefined,
): Promise<Delegation> {
  const routed = await route(setup, request, embed);
  const { worker, tool } = routed;
  return {
    request,
    ...routed,
    walk: tool && walkCall(setup, callSchema.parse({ agent: worker, tool: tool.name })),
    correct: request.expected.length > 0 ? request.expected.includes(tool?.name ?? '') : undefined,
  };
}

export async function delegateAll(
  setup: AgentsSetup,
  embed: Embed | undefined,
  requests = setup.requests,
): Promise<Delegation[]> {
  const runs: Delegation[] = [];
  for (const request of requests) runs.push(await delegate(setup, request, embed));
  return runs;
}
