import { parse } from 'shell-quote';
import { InputError, messageOf } from '../../input-error.ts';
import { type CliScope, isCliScope } from './definition.ts';
import type { Environment } from './environment.ts';
import { readConfigFile } from './read-file.ts';

export type Command =
  | { verb: 'add'; name: string; scope: CliScope; entry: unknown }
  | { verb: 'remove'; name: string; scope: CliScope | undefined }
  | { verb: 'reset-project-choices' | 'look' };

const shortFlags = new Map([
  ['-s', '--scope'],
  ['-t', '--transport'],
  ['-e', '--env'],
  ['-H', '--header'],
]);
const valueFlags = new Set([...shortFlags.values(), '--client-id', '--callback-port']);

/** Splits a line as a POSIX shell would, and reports which variables the shell itself replaced. */
export function shellWords(
  line: string,
  environment: Environment,
): { words: string[]; substituted: string[] } {
  if (/\s[“‘]/.test(line)) throw new InputError('A shell does not read curly quotes. Use straight ones.');
  const substituted = new Set<string>();
  const substitute = (reference: string): string => {
    const [name = '', fallback = ''] = reference.split(':-');
    if (name === '') return '$';
    substituted.add(name);
    return environment.get(name) || fallback;
  };
  try {
    const words = parse(line, substitute).flatMap((token) => {
      if (typeof token === 'string') return token;
      if ('comment' in token) return [];
      if (token.op === 'glob') return token.pattern;
      throw new InputError(
        `The shell reads "${token.op}" as an operator. Put quotes around the text that holds it`,
      );
    });
    return { words, substituted: [...substituted] };
  } catch (error) {
    throw new InputError(`${messageOf(error)}.`);
  }
}

function splitFlags(words: string[]): { values: (flag: string) => string[]; positionals: string[] } {
  const flags: [string, string][] = [];
  const positionals: string[] = [];
  const remaining = words.values();
  for (const word of remaining) {
    if (word === '--') positionals.push(...remaining);
    else if (!word.startsWith('-')) positionals.push(word);
    else if (word !== '--client-secret') {
      const [given = '', inline] = word.split(/=(.*)/s);
      const flag = shortFlags.get(given) ?? given;
      if (!valueFlags.has(flag))
        throw new InputError(`There is no option ${given}. Put -- before the server's own command.`);
      const value = inline ?? remaining.next().value;
      if (value === undefined) throw new InputError(`${given} needs a value.`);
      flags.push([flag, value]);
    }
  }
  return {
    values: (wanted) => flags.filter(([flag]) => flag === wanted).map(([, value]) => value),
    positionals,
  };
}

function pairs(key: string, texts: string[], sign: string, example: string): Record<string, unknown> {
  const entries = texts.map((text) => {
    const at = text.indexOf(sign);
    if (at < 1) throw new InputError(`"${text}" should look like ${example}.`);
    return [text.slice(0, at).trim(), text.slice(at + 1).trim()];
  });
  return entries.length > 0 ? { [key]: Object.fromEntries(entries) } : {};
}

function addedEntry(values: (flag: string) => string[], [target, ...args]: string[]): unknown {
  const type = values('--transport').at(-1) ?? 'stdio';
  if (target === undefined) throw new InputError('After the name, give a URL, or -- and a command.');
  if (type === 'stdio')
    return { type, command: target, args, ...pairs('env', values('--env'), '=', 'NAME=value') };
  if (type !== 'http' && type !== 'sse')
    throw new InputError(`The transport is stdio, http or sse, not "${type}".`);
  if (args.length > 0)
    throw new InputError(`"${args[0]}" follows the URL. Put quotes around a header that holds spaces.`);
  return { type, url: target, ...pairs('headers', values('--header'), ':', '"Name: value"') };
}

export function parseCommand([program, group, verb, ...rest]: string[]): Command {
  if (program !== 'claude' || group !== 'mcp') {
    throw new InputError('Only "claude mcp" commands run here. Set variables in the environment box.');
  }
  if (verb === 'reset-project-choices') return { verb };
  if (verb === 'list' || verb === 'get' || verb === 'login') return { verb: 'look' };
  if (verb !== 'add' && verb !== 'add-json' && verb !== 'remove') {
    throw new InputError(
      'After "claude mcp", write add, add-json, remove, list, get or reset-project-choices.',
    );
  }
  const { values, positionals } = splitFlags(rest);
  const [name = '', ...target] = positionals;
  const scope = values('--scope').at(-1);
  if (scope !== undefined && !isCliScope(scope))
    throw new InputError(`The scope is local, project or user, not "${scope}".`);
  if (!/^[\w-]+$/.test(name))
    throw new InputError('Give the server a name of letters, digits, hyphens and underscores.');
  if (verb === 'remove') return { verb, name, scope };
  const entry =
    verb === 'add' ? addedEntry(values, target) : readConfigFile(target.join(' '), 'The entry').document;
  return { verb: 'add', name, scope: scope ?? 'local', entry };
}
