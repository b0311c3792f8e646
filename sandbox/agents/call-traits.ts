import { editingTools, readingTools } from './catalogue.ts';
import { inWorkingDirectory } from './paths.ts';
import { isIgnoredAsAllow, parseRule, type Rule, ruleMatches } from './rules.ts';
import type { AgentCall, AgentsSetup } from './schema.ts';
import { commandsOf, isLocalFileCommand, isReadOnlyCommand, removesCriticalPath } from './shell.ts';

/** What the permission steps need to know about one call. */
export interface CallTraits {
  readOnly: boolean;
  needsPerson: boolean;
  removesCriticalPath: boolean;
  /** It changes only files in the working directory. */
  localEdit: boolean;
  denyRule?: Rule;
  askRule?: Rule;
  /** Set when allow rules, and the parts that need none, cover the whole call. */
  approval?: { rule?: Rule };
}

interface Part {
  argument: string;
  readOnly: boolean;
  needsNoApproval: boolean;
  localEdit: boolean;
  critical?: boolean;
}

function partsOf({ tool, argument }: AgentCall, readOnlyHint: boolean): Part[] {
  const commands = tool === 'Bash' ? commandsOf(argument) : [];
  if (commands.length > 0) {
    return commands.map((command) => ({
      argument: command.words.join(' '),
      readOnly: isReadOnlyCommand(command),
      needsNoApproval: isReadOnlyCommand(command),
      localEdit: isLocalFileCommand(command),
      critical: removesCriticalPath(command),
    }));
  }
  const reads = readingTools.includes(tool);
  return [
    {
      argument,
      readOnly: reads || readOnlyHint || ['WebFetch', 'WebSearch', 'Agent'].includes(tool),
      needsNoApproval: tool === 'Agent' || (reads && inWorkingDirectory(argument)),
      localEdit: editingTools.includes(tool) && inWorkingDirectory(argument),
    },
  ];
}

export function traitsOf({ options, mcpTools }: AgentsSetup, call: AgentCall): CallTraits {
  const mcpTool = mcpTools.find(({ name }) => name === call.tool);
  const parts = partsOf(call, mcpTool?.readOnly ?? false);
  const matching = (rules: Rule[], among: Part[]) =>
    rules.find((rule) => among.some(({ argument }) => ruleMatches(rule, { tool: call.tool, argument })));
  const allowRules = options.allowedTools.map(parseRule).filter((rule) => !isIgnoredAsAllow(rule));
  const guarded = parts.filter((part) => !part.needsNoApproval);
  const approved = guarded.every((part) => matching(allowRules, [part]));
  return {
    readOnly: parts.every((part) => part.readOnly),
    needsPerson: call.tool === 'AskUserQuestion' || (mcpTool?.requiresUserInteraction ?? false),
    removesCriticalPath: parts.some((part) => part.critical),
    localEdit: guarded.length > 0 && guarded.every((part) => part.localEdit),
    denyRule: matching(options.disallowedTools.map(parseRule), parts),
    askRule: matching(options.askRules.map(parseRule), parts),
    approval: approved ? { rule: matching(allowRules, guarded) } : undefined,
  };
}
