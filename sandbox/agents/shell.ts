import { type ParseEntry, parse } from 'shell-quote';
import { inWorkingDirectory, isCriticalPath } from './paths.ts';

export interface Command {
  words: string[];
  /** It redirects to a file or holds something that could not be read, so its name is not the whole story. */
  opaque: boolean;
}

const READ_ONLY = new Set('ls cat echo pwd head tail grep find wc which diff stat du cd'.split(' '));
const READ_ONLY_GIT = new Set(['status', 'log', 'diff', 'show', 'blame']);
const FILE_COMMANDS = new Set(['mkdir', 'touch', 'rm', 'rmdir', 'mv', 'cp', 'sed']);
const REDIRECTS = new Set(['>', '>>', '>&', '<']);

function entriesOf(line: string): ParseEntry[] | undefined {
  try {
    return parse(line, (name) => `$${name}`);
  } catch {
    return undefined;
  }
}

function commandsOfLine(line: string): Command[] {
  const entries = entriesOf(line);
  if (!entries) return [{ words: line.trim().split(/\s+/), opaque: true }];
  let current: Command = { words: [], opaque: false };
  const commands = [current];
  for (const entry of entries) {
    if (typeof entry === 'string') {
      current.words.push(entry);
      current.opaque ||= /`|\$\(/.test(entry);
    } else if ('comment' in entry) break;
    else if (entry.op === 'glob') current.words.push(entry.pattern);
    else if (REDIRECTS.has(entry.op)) current.opaque = true;
    else {
      current = { words: [], opaque: false };
      commands.push(current);
    }
  }
  return commands;
}

/** Rules judge each part of a compound command on its own. */
export const commandsOf = (script: string): Command[] =>
  script
    .replaceAll('2>&1', '')
    .split('\n')
    .flatMap(commandsOfLine)
    .filter(({ words }) => words.length > 0);

const operandsOf = ({ words }: Command): string[] => words.slice(1).filter((word) => !word.startsWith('-'));

export function isReadOnlyCommand({ words, opaque }: Command): boolean {
  const [name = '', subcommand = ''] = words;
  if (opaque || words.some((word) => word === '-exec' || word === '-delete')) return false;
  return name === 'git' ? READ_ONLY_GIT.has(subcommand) : READ_ONLY.has(name);
}

export const isLocalFileCommand = (command: Command): boolean =>
  !command.opaque &&
  FILE_COMMANDS.has(command.words[0] ?? '') &&
  operandsOf(command).every(inWorkingDirectory);

export const removesCriticalPath = (command: Command): boolean =>
  ['rm', 'rmdir'].includes(command.words[0] ?? '') && operandsOf(command).some(isCriticalPath);
