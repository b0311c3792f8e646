import { compilePattern } from '../tools/pattern.ts';
import { type AgentCall, type Hook, hookDecisions } from './schema.ts';

/** Plain names match exactly; any other character makes an unanchored pattern. Undefined when it is invalid. */
export function matcherOf(matcher: string): ((tool: string) => boolean) | undefined {
  if (['', '*'].includes(matcher.trim())) return () => true;
  if (/^[\w\- ,|]+$/.test(matcher))
    return (tool) => matcher.split(/[|,]/).some((name) => name.trim() === tool);
  const { test, problem } = compilePattern(matcher);
  return problem ? undefined : test;
}

export function decidingHook(hooks: Hook[], { tool, argument }: AgentCall): Hook | undefined {
  const rank = ({ decision }: Hook) => hookDecisions.indexOf(decision);
  return hooks
    .filter(({ matcher, when }) => matcherOf(matcher)?.(tool) && argument.includes(when))
    .sort((a, b) => rank(a) - rank(b))[0];
}
