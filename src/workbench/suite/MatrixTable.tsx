import { type CSSProperties, type ReactElement, useId } from 'react';
import type { Matrix } from './matrices.ts';
import './suite.css';

interface Props {
  matrix: Matrix;
  caption: string;
  /** What the rows are. */
  corner: string;
}

/** A table of figures whose shading repeats them, so it needs no separate text equivalent. */
export function MatrixTable({ matrix: { columns, rows }, caption, corner }: Props): ReactElement {
  const captionId = useId();
  return (
    <div className="stack tight">
      {/* Outside the table, so that it wraps to the screen when the table scrolls. */}
      <p id={captionId} className="muted small">
        {caption}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section className="scroll" tabIndex={0} aria-label={`${corner} matrix`}>
        <table className="matrix" aria-labelledby={captionId}>
          <thead className={columns.length > 4 ? 'upright' : undefined}>
            <tr>
              <th scope="col">{corner}</th>
              {columns.map((column, index) => (
                <th key={index} scope="col" title={column}>
                  <span>{column}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ label, cells }, rowIndex) => (
              <tr key={rowIndex}>
                <th scope="row" title={label}>
                  <span>{label}</span>
                </th>
                {cells.map(({ text, shade, isExpected }, index) => (
                  <td
                    key={index}
                    className={isExpected ? 'expected' : undefined}
                    style={{ '--shade': shade } as CSSProperties}
                  >
                    {text}
                    {isExpected && <span className="visually-hidden"> (expected)</span>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
