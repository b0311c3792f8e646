import { type Files, linesOf, pathsUnder, relativeOf, ToolError } from './files.ts';
import { type PathRule, pathRule } from './glob-pattern.ts';
import type { InputOf } from './inputs.ts';

/** The commonest of ripgrep's file types. */
const fileTypes = new Map(
  Object.entries({
    css: '*.{css,scss}',
    go: '*.go',
    html: '*.{html,htm,ejs}',
    java: '*.{java,jsp}',
    js: '*.{js,jsx,vue}',
    json: '*.json',
    log: '*.log',
    markdown: '*.{md,markdown}',
    md: '*.{md,markdown}',
    py: '*.py',
    rust: '*.rs',
    sh: '*.{sh,bash,zsh}',
    sql: '*.{sql,psql}',
    toml: '*.toml',
    ts: '*.{ts,tsx}',
    txt: '*.txt',
    yaml: '*.{yaml,yml}',
  }),
);

function typeRule(type: string): PathRule {
  const glob = fileTypes.get(type);
  if (glob) return pathRule(glob);
  throw new ToolError(
    `unrecognized file type: ${type}. The simulator knows ${[...fileTypes.keys()].join(', ')}.`,
  );
}

/** Spaces, and commas outside braces, separate patterns. */
const splitGlobs = (globs: string): string[] => globs.match(/(?:\{[^{}\s]*\}|[^\s,])+/g) ?? [];

const ignoreRules = (files: Files): PathRule[] =>
  linesOf(files.get('.gitignore') ?? '')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map(pathRule);

/** The path and each directory above it, down to but not including the search's root. */
function stepsTo(path: string, root: string): string[] {
  const segments = path.split('/');
  return segments
    .map((_, index) => segments.slice(0, index + 1).join('/'))
    .filter((step) => step.length > root.length);
}

/** Directory by directory, as `rg --sort path` does. */
const sortKey = (path: string): string => path.replaceAll('/', '\0');

/** The files that ripgrep would search. A glob outranks .gitignore, which outranks the type. */
export function filesToSearch({ path = '', glob = '', type }: InputOf<'Grep'>, files: Files): string[] {
  const root = relativeOf(path);
  const ofType = type === undefined ? undefined : typeRule(type);
  if (files.has(root)) return [root];
  const candidates = pathsUnder(files, root);
  if (root !== '' && candidates.length === 0) throw new ToolError(`Path does not exist: ${path}`);

  const globs = splitGlobs(glob).map(pathRule);
  const ignores = ignoreRules(files);
  const admits = (step: string, isDirectory: boolean): boolean => {
    const lastMatch = (rules: PathRule[]): PathRule | undefined =>
      rules.findLast((rule) => rule.matches(step, isDirectory));
    const override = lastMatch(globs);
    if (override) return !override.negated;
    if (!isDirectory && globs.some(({ negated }) => !negated)) return false;
    if (lastMatch(ignores)?.negated === false) return false;
    return isDirectory || (ofType?.matches(step, false) ?? true);
  };
  return candidates
    .filter((file) => stepsTo(file, root).every((step) => admits(step, step !== file)))
    .sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
}

/** The files that Grep skips by default. None, if .gitignore cannot be read: Grep itself reports that. */
export function ignoredFiles(files: Files): string[] {
  try {
    const searched = new Set(filesToSearch({ pattern: '' }, files));
    return [...files.keys()].filter((path) => !searched.has(path));
  } catch (error) {
    if (error instanceof ToolError) return [];
    throw error;
  }
}
