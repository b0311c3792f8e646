import type { ReactElement } from 'react';
import { Html } from '../../components/Html.tsx';
import type { ShownQuestion } from './types.ts';

export function AfterAnswer({
  question,
  canRetry,
}: {
  question: ShownQuestion;
  canRetry: boolean;
}): ReactElement {
  const { today, pivot, siblings, links } = question;
  return (
    <div className="stack if-marked">
      {today && (
        <p className="notice accent">
          <strong>In the product today.</strong> <Html as="span" html={today} />
        </p>
      )}
      {pivot && (
        <div className="notice flow">
          <p>
            <strong>What decided it.</strong> <Html as="span" html={pivot} />
          </p>
          {siblings.length > 0 && (
            <details>
              <summary>Change that fact, and another option wins</summary>
              <ul>
                {siblings.map((sibling) => (
                  <li key={sibling.href}>
                    <Html as="span" html={sibling.pivot} /> <a href={sibling.href}>Try that version</a>
                  </li>
                ))}
              </ul>
            </details>
          )}
        </div>
      )}
      <p className="row small">
        {canRetry && (
          <button type="reset" className="button small">
            Try again
          </button>
        )}
        {links.map(({ label, href }) => (
          <a key={href} href={href}>
            {label}
          </a>
        ))}
      </p>
    </div>
  );
}
