import type { Note } from './definition.ts';
import { type Entry, fieldsOf } from './entry.ts';
import { PLACEHOLDER } from './expand.ts';

const CONTROL_CHARACTER = /\p{Cc}/u;
const FOREIGN_PLACEHOLDER = /\$\{(?:env|input):\w+\}|\$[A-Z_][A-Z\d_]+|%[A-Z_][A-Z\d_]{2,}%/;

function fieldNotes(field: string, value: string): Note[] {
  const notes: Note[] = [];
  if (CONTROL_CHARACTER.test(value)) {
    notes.push({
      severity: 'warning',
      rule: 'control-character',
      message: `${field} holds a control character: JSON reads \\n, \\t, \\r, \\b and \\f as escapes. In a Windows path, write / or \\\\.`,
    });
  }
  const foreign = field === 'headersHelper' ? null : FOREIGN_PLACEHOLDER.exec(value.replace(PLACEHOLDER, ''));
  if (foreign) {
    notes.push({
      severity: 'warning',
      rule: 'unexpanded-syntax',
      message: `${foreign[0]} in ${field} is passed on as it stands. Claude Code expands only \${NAME} and \${NAME:-default}.`,
    });
  }
  return notes;
}

/** What may go wrong with an entry on another machine or in another client. */
export function portabilityNotes(entry: Entry): Note[] {
  const fields = fieldsOf(entry);
  const info = (rule: string, applies: boolean, message: string): Note[] =>
    applies ? [{ severity: 'info', rule, message }] : [];
  return [
    ...fields.flatMap(({ field, value }) => fieldNotes(field, value)),
    ...info(
      'windows-npx',
      entry.type === 'stdio' && entry.command === 'npx',
      'Some Windows clients cannot start npx directly. There, use "command": "cmd" and begin args with "/c", "npx".',
    ),
    ...info(
      'client-expansion',
      fields.some(({ value }) => value.search(PLACEHOLDER) >= 0),
      'Expanding variables is a feature of Claude Code, not of MCP. Another client may pass the placeholder on literally.',
    ),
    ...info(
      'sse-deprecated',
      entry.type === 'sse',
      'The SSE transport is deprecated. Use "http" if the server offers it.',
    ),
    ...info(
      'headers-helper',
      entry.type !== 'stdio' && entry.headersHelper !== undefined,
      'headersHelper would run on each connection and override the static headers. The simulator runs no commands.',
    ),
  ];
}
