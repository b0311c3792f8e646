import { type ReactElement, type ReactNode, useRef } from 'react';
import type { Report } from './report.ts';
import { headlineOf } from './verdicts.ts';
import './bench.css';

interface Props {
  editor: ReactNode;
  report?: Report;
  children: ReactNode;
}

/** The editor beside its results. Where they must be stacked, the score follows the editor down the screen. */
export function Bench({ editor, report, children }: Props): ReactElement {
  const results = useRef<HTMLDivElement>(null);
  const { figure, rest } = report ? headlineOf(report.outcomes) : { figure: '', rest: 'Working it out…' };

  function showResults(): void {
    results.current?.scrollIntoView();
    results.current?.focus({ preventScroll: true });
  }

  return (
    <div className="bench">
      <div>
        <div className="stack bench-editor">
          <button type="button" className="bench-score" onClick={showResults}>
            <span>
              <strong>{figure}</strong> {rest}
            </span>
            <span>Results ↓</span>
          </button>
          {editor}
        </div>
        <div ref={results} className="stack bench-results" tabIndex={-1}>
          {children}
        </div>
      </div>
    </div>
  );
}
