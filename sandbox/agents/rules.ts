import { RE2JS } from 're2js';
import { editingTools, readingTools, serverOf } from './catalogue.ts';
import { absolutePath, absolutePattern } from './paths.ts';
import type { AgentCall } from './schema.ts';

/** A permission rule, such as `Bash`, `Bash(rm *)` or `mcp__github__get_*`. */
export interface Rule {
  text: string;
  tool: string;
  /** What stands in brackets; absent when the rule covers the whole tool. */
  scope?: string;
}

export const MAX_RULE_LENGTH = 500;

export function parseRule(text: string): Rule {
  const [, name = text.trim(), scope] = /^([^()]+)\((.*)\)$/s.exec(text.trim()) ?? [];
  const tool = name === 'Task' ? 'Agent' : name;
  return scope === undefined || scope === '*' ? { text, tool } : { text, tool, scope };
}

const parsedLists = new WeakMap<string[], Rule[]>();

/** Each list is consulted once for every tool, and is never changed in place. */
export function parseRules(list: string[]): Rule[] {
  const rules = parsedLists.get(list) ?? list.map(parseRule);
  parsedLists.set(list, rules);
  return rules;
}

/** Reads a typed list: one rule a line, or separated by commas, with or without JSON's quotes and brackets. */
export const parseRuleList = (text: string): string[] =>
  (text.match(/(?:\([^()\n]*\)|[^,\n"'`[\]])+/g) ?? []).map((entry) => entry.trim()).filter(Boolean);

/** Runs for every tool and rule on each keystroke, so it compiles nothing. */
function matchesWildcard(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return pattern === text;
  if (!text.startsWith(first)) return false;
  let end = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, end);
    if (found < 0) return false;
    end = found + part.length;
  }
  return text.slice(end).endsWith(last);
}

function matchesPath(pattern: string, path: string): boolean {
  const source = absolutePattern(pattern)
    .replace(/\/\*\*$/, '')
    .split('/**/')
    .map((part) =>
      part
        .split('*')
        .map((literal) => RE2JS.quote(literal))
        .join('[^/]*'),
    )
    .join('/(?:.*/)?');
  return RE2JS.matches(`${source}(?:/.*)?`, absolutePath(path));
}

/** `git log *` and its older spelling `git log:*` also cover the bare `git log`. */
function matchesCommand(pattern: string, command: string): boolean {
  const spaced = pattern.replace(/:\*$/, ' *');
  return matchesWildcard(spaced, command) || spaced === `${command} *`;
}

export function namesTool({ tool }: Rule, name: string): boolean {
  if (tool.includes('*')) return matchesWildcard(tool, name);
  return tool === name || (name.startsWith(tool) && tool === `mcp__${serverOf(name)}`);
}

/** An allow rule may use a wildcard only after a server's literal name. */
export const isIgnoredAsAllow = ({ tool }: Rule): boolean =>
  tool.includes('*') && !/^mcp__[^*]+__/.test(tool);

/** For Bash, `argument` must be a single command: split compound ones first. */
export function ruleMatches(rule: Rule, { tool, argument }: Pick<AgentCall, 'tool' | 'argument'>): boolean {
  if (rule.scope === undefined) return namesTool(rule, tool);
  if (rule.text.length > MAX_RULE_LENGTH) return false;
  if (rule.tool === 'Read') return readingTools.includes(tool) && matchesPath(rule.scope, argument);
  if (rule.tool === 'Edit') return editingTools.includes(tool) && matchesPath(rule.scope, argument);
  if (rule.tool !== tool) return false;
  if (tool === 'Bash') return matchesCommand(rule.scope, argument);
  if (tool === 'WebFetch') {
    return URL.canParse(argument) && matchesWildcard(rule.scope, `domain:${new URL(argument).hostname}`);
  }
  return tool === 'Agent' && rule.scope === argument;
}
