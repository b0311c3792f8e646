import { boundedList } from '../bounded-list.ts';
import { toolDefinitionSchema } from '../tools/definition.ts';
import { z } from '../zod.ts';

export const COORDINATOR = 'coordinator';
export const MAX_ITEMS = 30;
export const MAX_TOOLS = 200;

export const permissionModes = [
  'default',
  'acceptEdits',
  'plan',
  'dontAsk',
  'auto',
  'bypassPermissions',
] as const;

/** Strongest first: when several hooks match, the earliest of these wins. */
export const hookDecisions = ['deny', 'defer', 'ask', 'allow'] as const;
export const callbackBehaviours = ['none', 'ask', 'allow', 'deny'] as const;

const rules = boundedList(z.string(), MAX_TOOLS, 'entries in a list');
/** `null` stands for an omitted option, which means something quite different from an empty list. */
const toolList = rules.unwrap().nullable().default(null);

const hookSchema = z.object({
  matcher: z.string().default(''),
  /** The hook decides only when the call's argument holds this text. */
  when: z.string().default(''),
  decision: z.enum(hookDecisions).default('deny'),
  reason: z.string().default(''),
});

const optionsSchema = z.object({
  tools: toolList,
  allowedTools: rules,
  disallowedTools: rules,
  /** `permissions.ask` in the settings. */
  askRules: rules,
  permissionMode: z.enum(permissionModes).default('default'),
  allowDangerouslySkipPermissions: z.boolean().default(false),
  /** What the callback does: there is none, it asks a person, or it always gives one answer. */
  canUseTool: z.enum(callbackBehaviours).default('ask'),
  hooks: boundedList(hookSchema, MAX_ITEMS, 'hooks'),
});

export const subagentSchema = z.object({
  name: z.string(),
  description: z.string().default(''),
  prompt: z.string().default(''),
  tools: toolList,
  disallowedTools: rules,
  permissionMode: z.enum(permissionModes).nullable().default(null),
});

const mcpToolSchema = toolDefinitionSchema.extend({
  readOnly: z.boolean().optional(),
  requiresUserInteraction: z.boolean().optional(),
});

export const callSchema = z.object({
  agent: z.string().default(COORDINATOR),
  tool: z.string(),
  /** The input that rules look at: a command, a path, a URL or a subagent's name. */
  argument: z.string().default(''),
  note: z.string().default(''),
});

export const requestSchema = z.object({
  text: z.string(),
  /** The subagent in whose work the need arises. Without it, the request comes to the coordinator. */
  from: z.string().optional(),
  /** Tools that would do the job. Used to mark the run, never to steer it. */
  expected: z.array(z.string()).default([]),
});

export const agentsSetupSchema = z.object({
  /** Named in full, as `mcp__server__tool`. */
  mcpTools: boundedList(mcpToolSchema, MAX_TOOLS, 'MCP tools'),
  options: optionsSchema.prefault({}),
  subagents: boundedList(subagentSchema, MAX_ITEMS, 'subagents'),
  requests: boundedList(requestSchema, MAX_ITEMS, 'requests'),
  calls: boundedList(callSchema, MAX_ITEMS, 'calls'),
});

export type AgentsSetup = z.infer<typeof agentsSetupSchema>;
export type AgentOptions = AgentsSetup['options'];
export type AgentCall = z.infer<typeof callSchema>;
export type AgentRequest = z.infer<typeof requestSchema>;
export type Hook = z.infer<typeof hookSchema>;
export type PermissionMode = (typeof permissionModes)[number];
export type Subagent = z.infer<typeof subagentSchema>;
