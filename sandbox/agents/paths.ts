export const WORKING_DIRECTORY = '/repo';
const HOME = '/home/you';

export function absolutePath(path: string): string {
  const expanded = path.replace(/^(~|\$HOME)(?=\/|$)/, HOME);
  const segments: string[] = [];
  for (const segment of (expanded.startsWith('/') ? expanded : `${WORKING_DIRECTORY}/${expanded}`).split(
    '/',
  )) {
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return `/${segments.join('/')}`;
}

export const inWorkingDirectory = (path: string): boolean =>
  `${absolutePath(path)}/`.startsWith(`${WORKING_DIRECTORY}/`);

/** The root, a top-level directory (the working directory is one) or the home directory. */
export function isCriticalPath(path: string): boolean {
  const absolute = absolutePath(path);
  return absolute === HOME || absolute.lastIndexOf('/') === 0;
}

/** A rule's path follows gitignore: `//` starts at the root, and a bare name matches at any depth. */
export function absolutePattern(pattern: string): string {
  if (pattern.startsWith('//')) return absolutePath(pattern.slice(1));
  if (pattern.startsWith('/')) return absolutePath(`.${pattern}`);
  return absolutePath(pattern.includes('/') ? pattern : `**/${pattern}`);
}
