import type { ReactElement } from 'react';
import { type Quote, splitByQuotes } from './highlights.ts';
import './prose-field.css';

interface ProseFieldProps {
  /** The accessible name. */
  label: string;
  value: string;
  /** Without it, the text is read-only. */
  onChange?: (value: string) => void;
  placeholder?: string;
  quotes?: Quote[];
}

/** A text area that grows with its text and can highlight sentences, by lying over a copy of that text. */
export function ProseField({
  label,
  value,
  onChange,
  placeholder,
  quotes = [],
}: ProseFieldProps): ReactElement {
  return (
    <div className="prose-field">
      <div aria-hidden="true">
        {splitByQuotes(value || (placeholder ?? ''), quotes).map(({ from, text, tone }) => (
          <span key={from} className={tone && `highlight-${tone}`}>
            {text}
          </span>
        ))}{' '}
      </div>
      <textarea
        aria-label={label}
        rows={1}
        value={value}
        placeholder={placeholder}
        readOnly={!onChange}
        onChange={(event) => onChange?.(event.target.value)}
      />
    </div>
  );
}
