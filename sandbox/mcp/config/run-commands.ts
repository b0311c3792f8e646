import { InputError } from '../../input-error.ts';
import { assertSize } from '../../read-json.ts';
import { cliScopes, type Definition, type Note, placeKey, scopeHomes, yourPlace } from './definition.ts';
import type { Environment } from './environment.ts';
import { type Command, parseCommand, shellWords } from './parse-command.ts';

const COMMAND_BYTES = 1024 * 1024;
const MAX_LINE_LENGTH = 20_000;

/** A line, carried on past a backslash or inside quotes. */
const LOGICAL_LINE = /#.*|(?=\S)(?:'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\[\s\S]|[^\n])+/g;

export interface CommandOutcome {
  line: string;
  ok: boolean;
  output: string;
  notes: Note[];
}

interface State {
  definitions: Map<string, Definition>;
  choicesReset: boolean;
}

function apply(command: Command, state: State): Pick<CommandOutcome, 'ok' | 'output'> {
  if (command.verb === 'add') {
    const { name, scope, entry } = command;
    const place = yourPlace(name, scope);
    if (state.definitions.has(placeKey(place))) {
      return { ok: false, output: `${name} already exists at ${scope} scope. Remove it first.` };
    }
    state.definitions.set(placeKey(place), { ...place, entry, fromCommand: true });
    return { ok: true, output: `Added ${name} at ${scope} scope, in ${scopeHomes[scope]}.` };
  }
  if (command.verb === 'remove') {
    const { name } = command;
    const holders = (command.scope ? [command.scope] : cliScopes).filter((scope) =>
      state.definitions.has(placeKey(yourPlace(name, scope))),
    );
    const [scope] = holders;
    if (!scope) return { ok: false, output: `There is no ${name} to remove there.` };
    if (holders.length > 1)
      return { ok: false, output: `${name} is at ${holders.join(' and ')} scope. Choose with --scope.` };
    state.definitions.delete(placeKey(yourPlace(name, scope)));
    return { ok: true, output: `Removed ${name} from ${scope} scope.` };
  }
  if (command.verb === 'look') return { ok: true, output: 'This changes no configuration.' };
  state.choicesReset = true;
  return { ok: true, output: 'Cleared your answers about the servers in .mcp.json.' };
}

const substitutionNote = (variable: string): Note => ({
  severity: 'warning',
  rule: 'shell-expansion',
  message: `Your shell replaced ${variable} before Claude Code saw it, so the value is stored. Single quotes keep the placeholder.`,
});

/** Runs your `claude mcp` lines over what the files define. A line that cannot be understood throws. */
export function runCommands(
  text: string,
  start: Definition[],
  environment: Environment,
): { definitions: Definition[]; choicesReset: boolean; outcomes: CommandOutcome[] } {
  assertSize(text.length, 'The list of commands', COMMAND_BYTES);
  const state = { definitions: new Map(start.map((found) => [placeKey(found), found])), choicesReset: false };
  // Text copied from a web page often has no-break spaces.
  const plain = text.replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ');
  const lines = (plain.match(LOGICAL_LINE) ?? []).filter((line) => !line.startsWith('#'));
  const outcomes = lines.map((typed, index) => {
    const line = typed.replace(/^\$ /, '');
    try {
      if (line.length > MAX_LINE_LENGTH)
        throw new InputError(`It is over the limit of ${MAX_LINE_LENGTH} characters.`);
      const { words, substituted } = shellWords(line, environment);
      return { line, ...apply(parseCommand(words), state), notes: substituted.map(substitutionNote) };
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Command ${index + 1}: ${error.message}`) : error;
    }
  });
  return { definitions: [...state.definitions.values()], choicesReset: state.choicesReset, outcomes };
}
