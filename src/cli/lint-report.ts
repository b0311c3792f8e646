import { counted } from '../../sandbox/counted.ts';
import { groupBy } from '../../sandbox/group-by.ts';
import type { Finding } from '../../sandbox/tools/lint/rule.ts';
import { scorecard } from '../../sandbox/tools/lint/scorecard.ts';
import { printable } from './printable.ts';

const findingLine = ({ tool, path, message }: Finding): string =>
  printable(`  ${[tool, path].filter(Boolean).join(' › ')}: ${message}`);

function ruleSection(findings: Finding[]): string {
  const { severity, rule, reason, repair, lesson } = findings[0] as Finding;
  return [
    `${severity} ${rule}`,
    ...findings.map(findingLine),
    `  Why: ${reason}`,
    `  Repair: ${repair}`,
    `  Lesson: /learn/${lesson.replace('#', '/#')}`,
  ].join('\n');
}

/** Findings grouped by rule, so that each reason and repair is said once, and then the scorecard. */
export function lintReport(findings: Finding[], toolCount: number): string {
  const sections = [...groupBy(findings, ({ rule }) => rule).values()].map(ruleSection);
  const { overall, dimensions } = scorecard(findings, toolCount);
  const scores = [...dimensions, { title: 'Overall', score: overall }].map(
    ({ title, score }) => `${title.padEnd(18)}${String(score).padStart(4)}`,
  );
  const count = (severity: string): number =>
    findings.filter((finding) => finding.severity === severity).length;
  const totals = `${counted(count('error'), 'error')}, ${counted(count('warning'), 'warning')}, ${count('info')} info`;
  return [...sections, scores.join('\n'), `${counted(toolCount, 'tool')}: ${totals}`].join('\n\n');
}
