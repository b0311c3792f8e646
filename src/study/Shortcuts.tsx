import { type ReactElement, useEffect, useState } from 'react';

interface Props {
  /** What each letter does. It presses the button whose `aria-keyshortcuts` names it. */
  letters: Record<string, string>;
}

function press(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
  if (event.repeat || !/^[1-9a-z]$/i.test(event.key)) return;
  const options = document.querySelectorAll<HTMLElement>('.question input[name="option"]');
  const option = options[Number(event.key) - 1];
  option?.focus();
  (
    option ?? document.querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key.toUpperCase()}"]`)
  )?.click();
}

export function Shortcuts({ letters }: Props): ReactElement {
  const [isOn, setOn] = useState(true);
  useEffect(() => {
    if (isOn) addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [isOn]);

  return (
    <p className="row small muted shortcuts">
      <label className="check">
        <input type="checkbox" checked={isOn} onChange={() => setOn(!isOn)} /> Keyboard shortcuts
      </label>
      {Object.entries({ '1–5': 'choose', ...letters }).map(([key, action]) => (
        <span key={key}>
          <kbd>{key}</kbd> {action}
        </span>
      ))}
    </p>
  );
}
