import { RE2JS } from 're2js';
import { ToolError } from './files.ts';

const MAX_GLOB_LENGTH = 1000;
const TOKEN = /(?<=^|[/{,])\*\*(?:\/|(?=$|[},]))|\*+|\[[!^]?[^\]]+\]|\\?./gsu;

function sourceOf(glob: string): string {
  let depth = 0;
  return glob.replace(TOKEN, (token, offset: number) => {
    if (token === '**/') return '(?:.*/)?';
    if (token === '**' && /^$|[/{,]/.test(glob.charAt(offset - 1)) && /^$|[},]/.test(glob.charAt(offset + 2)))
      return '.*';
    if (token.startsWith('*')) return '[^/]*';
    if (token === '?') return '[^/]';
    if (token.startsWith('[')) return token.replace(/^\[!/, '[^');
    if (token === ',' && depth > 0) return '|';
    if (token !== '{' && token !== '}') return RE2JS.quote(token.replace(/^\\/, ''));
    depth += token === '{' ? 1 : -1;
    return token === '{' ? '(?:' : ')';
  });
}

export type PathTest = (path: string) => boolean;

/** Glob libraries compile to backtracking expressions; a user's pattern must run in linear time. */
export function globTest(glob: string): PathTest {
  if (glob.length > MAX_GLOB_LENGTH)
    throw new ToolError(`The simulator limits a glob to ${MAX_GLOB_LENGTH} characters.`);
  try {
    const compiled = RE2JS.compile(sourceOf(glob));
    return (path) => compiled.matches(path);
  } catch {
    throw new ToolError(`error parsing glob '${glob}': check its braces and brackets.`);
  }
}

export interface PathRule {
  negated: boolean;
  matches(path: string, isDirectory: boolean): boolean;
}

/** A line of .gitignore, or a ripgrep `--glob`: without a slash, it matches a name at any depth. */
export function pathRule(line: string): PathRule {
  const glob = line.replace(/^!/, '').replace(/\/$/, '');
  const test = globTest(glob.includes('/') ? glob.replace(/^\//, '') : `**/${glob}`);
  return {
    negated: line.startsWith('!'),
    matches: (path, isDirectory) => (isDirectory || !line.endsWith('/')) && test(path),
  };
}
