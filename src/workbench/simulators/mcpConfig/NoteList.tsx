import type { ReactElement } from 'react';
import type { Note } from '../../../../sandbox/mcp/config/definition.ts';

const looks = {
  error: { tone: 'bad', word: 'Error' },
  warning: { tone: 'warn', word: 'Warning' },
  info: { tone: '', word: 'Note' },
};

export function NoteList({ notes }: { notes: Note[] }): ReactElement | null {
  if (notes.length === 0) return null;
  return (
    <ul className="plain stack tight config-notes">
      {notes.map(({ severity, message }, index) => (
        <li key={index} className={looks[severity].tone}>
          <strong className="toned">{looks[severity].word}:</strong> {message}
        </li>
      ))}
    </ul>
  );
}
