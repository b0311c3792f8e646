import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runPackage, succeeds } from './run.ts';

const browsers = {
  chromium: {
    setting: 'CHROMIUM',
    programs: ['chromium', 'chromium-browser', 'google-chrome'],
    debian: 'chromium',
  },
  firefox: { setting: 'FIREFOX', programs: ['firefox-esr'], debian: 'firefox-esr' },
};

export type BrowserName = keyof typeof browsers;

/** The browser named by a setting or found on PATH. Without one, Playwright uses its own. */
export function findBrowser(name: BrowserName): string | undefined {
  const { setting, programs } = browsers[name];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = programs
    .flatMap((program) => folders.map((folder) => join(folder, program)))
    .find(existsSync);
  return process.env[setting] || onPath;
}

export function ensureBrowser(name: BrowserName): boolean {
  if (findBrowser(name)) return true;
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version'))
    return runPackage('playwright', 'install', name);
  return (
    succeeds('apt-get', ['update', '-qq']) &&
    succeeds('apt-get', ['install', '-y', '-qq', browsers[name].debian])
  );
}

/** Stops Chromium from calling home while it is tested or timed. */
export const chromiumOptions = (): { executablePath: string | undefined; args: string[] } => ({
  executablePath: findBrowser('chromium'),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
});
