import type { Finding } from '../../sandbox/tools/lint/rule.ts';
import { scorecard } from '../../sandbox/tools/lint/scorecard.ts';
import { countOf } from '../../sandbox/tools/wording.ts';

/** Keeps a definition's text from moving the cursor or starting a line of its own. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

/** Findings grouped by rule, so that each reason and repair is said once, and then the scorecard. */
export function lintReport(findings: Finding[], toolCount: number): string {
  const groups = new Map<string, { first: Finding; places: string[] }>();
  for (const finding of findings) {
    const group = groups.get(finding.rule) ?? { first: finding, places: [] };
    const place = [finding.tool, finding.path].filter(Boolean).join(' › ');
    group.places.push(printable(`  ${place}: ${finding.message}`));
    groups.set(finding.rule, group);
  }
  const sections = [...groups.values()].map(({ first, places }) =>
    [
      `${first.severity} ${first.rule}`,
      places.join('\n'),
      `  Why: ${first.reason}`,
      `  Repair: ${first.repair}`,
      `  Lesson: /learn/${first.lesson.replace('#', '/#')}`,
    ].join('\n'),
  );
  const { overall, dimensions } = scorecard(findings, toolCount);
  const scores = [...dimensions, { title: 'Overall', score: overall }].map(
    ({ title, score }) => `${title.padEnd(18)}${String(score).padStart(4)}`,
  );
  const count = (severity: string): number =>
    findings.filter((finding) => finding.severity === severity).length;
  const totals = `${countOf(count('error'), 'error')}, ${countOf(count('warning'), 'warning')}, ${count('info')} info`;
  return [...sections, scores.join('\n'), `${countOf(toolCount, 'tool')}: ${totals}`].join('\n\n');
}
