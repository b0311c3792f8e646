import { assertSize } from '../../read-json.ts';
import type { Note } from './definition.ts';
import { type Entry, mapFields } from './entry.ts';
import type { Environment } from './environment.ts';

/** The default excludes braces, so that text full of unclosed placeholders is still scanned in linear time. */
export const PLACEHOLDER = /\$\{([A-Za-z_]\w*)(?::-([^{}]*))?\}/g;

/** Claude Code never sends these to a remote server. Its own list is longer. */
const PROTECTED = new Set(['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'NPM_TOKEN']);

export interface Expansion {
  field: string;
  variable: string;
  outcome: 'set' | 'empty' | 'default' | 'missing' | 'withheld';
  value: string;
}

export function expandEntry(
  entry: Entry,
  environment: Environment,
): { entry: Entry; expansions: Expansion[] } {
  const expansions: Expansion[] = [];
  let size = 0;
  const lookUp = (
    placeholder: string,
    variable: string,
    fallback?: string,
  ): Pick<Expansion, 'outcome' | 'value'> => {
    if (entry.type !== 'stdio' && PROTECTED.has(variable)) return { outcome: 'withheld', value: '' };
    const value = environment.get(variable);
    if (value !== undefined) return { outcome: value === '' ? 'empty' : 'set', value };
    return fallback === undefined
      ? { outcome: 'missing', value: placeholder }
      : { outcome: 'default', value: fallback };
  };
  const expanded = mapFields(entry, (text, field) =>
    text.replace(PLACEHOLDER, (placeholder: string, variable: string, fallback?: string) => {
      const found = lookUp(placeholder, variable, fallback);
      size += found.value.length;
      assertSize(size, 'An entry with its variables expanded');
      expansions.push({ field, variable, ...found });
      return found.value;
    }),
  );
  return { entry: expanded, expansions };
}

export function expansionNote({ field, variable, outcome, value }: Expansion): Note {
  const rule = `variable-${outcome}`;
  const notes: Record<Expansion['outcome'], Omit<Note, 'rule'>> = {
    set: { severity: 'info', message: `${field} takes ${variable} from the environment.` },
    default: { severity: 'info', message: `${variable} is not set, so ${field} uses its default.` },
    empty: {
      severity: 'warning',
      message: `${variable} is set but empty, so ${field} gets nothing. Unlike in a shell, a default would not be used.`,
    },
    missing: {
      severity: 'warning',
      message: `${variable} is not set. The server still loads, and ${field} carries the literal text ${value}.`,
    },
    withheld: {
      severity: 'warning',
      message: `${variable} silently expands to nothing in ${field}: Claude Code keeps that credential from remote servers.`,
    },
  };
  return { rule, ...notes[outcome] };
}
