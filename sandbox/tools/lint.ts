import type { ToolDefinition } from './definition.ts';
import { reviewOf } from './lint/review.ts';
import type { Finding, Severity } from './lint/rule.ts';
import { rules } from './lint/rules.ts';

const SEVERITY_ORDER: Severity[] = ['error', 'warning', 'info'];

/** Reviews tools and the system prompt beside them. Findings come most severe first, then in the tools' order. */
export function lint({ tools, system = '' }: { tools: ToolDefinition[]; system?: string }): Finding[] {
  const review = reviewOf(tools, system);
  const findings = rules.flatMap(({ name, check, ...rule }) =>
    check(review).map((fault) => ({
      rule: name,
      ...rule,
      ...fault,
      tool: tools[fault.toolIndex ?? -1]?.name ?? null,
      path: fault.at.join('.'),
    })),
  );
  return findings.sort(
    (a, b) =>
      SEVERITY_ORDER.indexOf(a.severity) - SEVERITY_ORDER.indexOf(b.severity) ||
      (a.toolIndex ?? -1) - (b.toolIndex ?? -1),
  );
}
