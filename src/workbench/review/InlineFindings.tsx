import type { ReactElement } from 'react';
import type { Finding } from '../../../sandbox/tools/lint/rule.ts';
import './review.css';

const tones = { error: 'bad', warning: 'warn', info: '' };
const MOST_SHOWN = 20;

export function toneOfWorst(findings: Finding[]): string {
  const worst = (['error', 'warning'] as const).find((level) =>
    findings.some(({ severity }) => severity === level),
  );
  return tones[worst ?? 'info'];
}

export function SeverityBadge({ severity }: Pick<Finding, 'severity'>): ReactElement {
  return <span className={`badge ${tones[severity]}`}>{severity}</span>;
}

export function InlineFindings({ findings }: { findings: Finding[] }): ReactElement {
  return (
    <ul className="plain inline-findings">
      {findings.slice(0, MOST_SHOWN).map(({ severity, message, repair }, index) => (
        <li key={index}>
          <SeverityBadge severity={severity} /> {message} <span className="muted">{repair}</span>
        </li>
      ))}
      {findings.length > MOST_SHOWN && <li className="muted">The review lists the rest.</li>}
    </ul>
  );
}
