import { type ReactElement, useState } from 'react';

/** Plain HTTP has no clipboard API, so a failure says how to copy by hand. */
export function CopyButton({ text, children }: { text: string; children: string }): ReactElement {
  const [result, setResult] = useState<{ text: string; message: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setResult({ text, message: 'Copied.' });
    } catch {
      setResult({ text, message: 'This browser will not let the page copy. Select the text and copy it.' });
    }
  }

  return (
    <>
      <button type="button" className="button" onClick={copy}>
        {children}
      </button>
      <span className="muted small" role="status">
        {result?.text === text && result.message}
      </span>
    </>
  );
}
