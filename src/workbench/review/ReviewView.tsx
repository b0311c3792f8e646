import { type ReactElement, useMemo, useState } from 'react';
import { counted } from '../../../sandbox/counted.ts';
import type { Finding } from '../../../sandbox/tools/lint/rule.ts';
import { scorecard } from '../../../sandbox/tools/lint/scorecard.ts';
import { Bar } from '../../components/Bar.tsx';
import { lessonHref } from '../../site.ts';
import { Icon } from '../parts/Icon.tsx';
import { Pager, pageOf, usePaging } from '../parts/Pager.tsx';
import { SeverityBadge } from './InlineFindings.tsx';

interface Props {
  findings: Finding[];
  toolCount: number;
  onReveal(tool: string): void;
}

const toneOf = (score: number): string => (score >= 85 ? 'good' : score >= 50 ? 'warn' : 'bad');

function RuleFindings({
  rule,
  findings,
  onReveal,
}: Omit<Props, 'toolCount'> & { rule: Finding }): ReactElement {
  const [isOpen, setOpen] = useState(rule.severity === 'error');
  const paging = usePaging(findings.length, 10);
  return (
    <li className="review-rule">
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name="chevron" />
        <span>
          <span className="mono">{rule.rule}</span> <span className="muted">× {findings.length}</span>
          <span className="review-reason">{rule.reason}</span>
        </span>
        <SeverityBadge severity={rule.severity} />
      </button>
      {isOpen && (
        <div className="stack tight small">
          <ul className="plain stack tight">
            {pageOf(findings, paging).map(({ tool, message }, index) => (
              <li key={index}>
                {tool !== null && (
                  <button type="button" className="link-button mono" onClick={() => onReveal(tool)}>
                    {tool || 'unnamed'}
                  </button>
                )}{' '}
                {message}
              </li>
            ))}
          </ul>
          <Pager paging={paging} noun="findings" />
          <p className="notice accent">
            {rule.repair} <a href={lessonHref(rule.lesson)}>Read the lesson</a>
          </p>
        </div>
      )}
    </li>
  );
}

export function ReviewView({ findings, toolCount, onReveal }: Props): ReactElement {
  const { overall, dimensions } = useMemo(() => scorecard(findings, toolCount), [findings, toolCount]);
  const byRule = useMemo(() => [...Map.groupBy(findings, ({ rule }) => rule).values()], [findings]);
  if (toolCount === 0) return <p className="muted">Add or import a tool to have it reviewed.</p>;

  return (
    <>
      <p className="headline" role="status">
        <strong>{overall}</strong> out of 100, with {counted(findings.length, 'finding')}
      </p>
      <dl className="scorecard">
        {dimensions.map(({ id, title, score }) => (
          <div key={id}>
            <dt>{title}</dt>
            <dd>
              {score}
              <Bar share={score / 100} tone={toneOf(score)} />
            </dd>
          </div>
        ))}
      </dl>
      <p className="muted small">
        The score sums up what the rules found in the text. Only prompts show how a model chooses. An error is
        something that the API refuses, and brings the score to 0.
      </p>
      <ul className="plain ruled">
        {byRule.map(
          (group) =>
            group[0] && (
              <RuleFindings key={group[0].rule} rule={group[0]} findings={group} onReveal={onReveal} />
            ),
        )}
      </ul>
    </>
  );
}
