import { catalogueOf, isMcpName } from './catalogue.ts';
import { matcherOf } from './hooks.ts';
import { isIgnoredAsAllow, MAX_RULE_LENGTH, namesTool, parseRule, type Rule } from './rules.ts';
import { type AgentsSetup, COORDINATOR } from './schema.ts';

const SCOPED_TOOLS = ['Bash', 'Read', 'Edit', 'WebFetch', 'Agent'];

function ruleWarning(rule: Rule, where: string, names: string[]): string[] {
  if (rule.text.length > MAX_RULE_LENGTH) {
    return [
      `A rule in ${where} is longer than the limit of ${MAX_RULE_LENGTH} characters, so it matches nothing.`,
    ];
  }
  const subject = `\`${rule.text}\` in ${where}`;
  if (!names.some((name) => namesTool(rule, name))) {
    return [
      `${subject} names no tool here. Names are case-sensitive, and an MCP tool is \`mcp__server__tool\`.`,
    ];
  }
  if (rule.scope !== undefined && !SCOPED_TOOLS.includes(rule.tool)) {
    return [
      `${subject} matches nothing here. Brackets work on ${SCOPED_TOOLS.join(', ')}; an \`Edit\` rule covers Write too.`,
    ];
  }
  return [];
}

function sessionWarnings({ options }: AgentsSetup, names: string[]): string[] {
  const lists = (['tools', 'allowedTools', 'disallowedTools', 'askRules'] as const).flatMap((key) =>
    (options[key] ?? []).flatMap((rule) => ruleWarning(parseRule(rule), `\`${key}\``, names)),
  );
  const ignored = options.allowedTools
    .filter((rule) => isIgnoredAsAllow(parseRule(rule)))
    .map((rule) => `\`${rule}\` is ignored as an allow rule. Name the server, as in \`mcp__github__*\`.`);
  const misplaced = (options.tools ?? [])
    .filter(isMcpName)
    .map((name) => `\`${name}\` has no effect in the session's \`tools\`, which governs built-ins only.`);
  const hooks = options.hooks.flatMap(({ matcher }) => {
    const matches = matcherOf(matcher);
    if (!matches) return [`The hook matcher \`${matcher}\` is not a pattern that the simulator can read.`];
    return names.some(matches)
      ? []
      : [`The hook matcher \`${matcher}\` matches no tool. A whole server is \`mcp__server__.*\`.`];
  });
  return [...lists, ...ignored, ...misplaced, ...hooks];
}

function subagentWarnings({ subagents, options }: AgentsSetup, names: string[]): string[] {
  return subagents.flatMap(({ name, tools, disallowedTools, permissionMode }, index) => {
    const rules = [...(tools ?? []), ...disallowedTools].map(parseRule);
    const warnings = rules.flatMap((rule) =>
      rule.scope === undefined
        ? ruleWarning(rule, `\`${name}\``, names)
        : `\`${rule.text}\` in \`${name}\` stands for the whole tool. Put scoped rules in the session's options.`,
    );
    if (name === COORDINATOR || subagents.findIndex((other) => other.name === name) < index) {
      warnings.push(`Two agents are called \`${name}\`. Rename one.`);
    }
    if (permissionMode === 'bypassPermissions' && options.permissionMode !== permissionMode) {
      warnings.push(`\`${name}\` asks for \`bypassPermissions\`, which a subagent cannot grant itself.`);
    }
    return warnings;
  });
}

/** Settings that do not do what they appear to, as Markdown sentences. */
export function warningsOf(setup: AgentsSetup): string[] {
  const names = catalogueOf(setup).map(({ name }) => name);
  return [...new Set([...sessionWarnings(setup, names), ...subagentWarnings(setup, names)])];
}
