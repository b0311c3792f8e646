import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'vite';
import { lessonFile, PLAYER_FOLDER, PLAYER_LIST } from '../../src/classroom/scorm/layout.ts';
import { loadLessons } from '../../src/content/lessons.ts';
import { settingsAsDefines } from '../settings.ts';

const SOURCE = resolve('src/classroom/player');
const OUTPUT = resolve('dist', PLAYER_FOLDER);

const READING_STYLE =
  '<style>.no-print{display:none!important}body{min-height:0!important}main{padding:0!important}</style>';

/** A lesson's page with nothing that runs, and nothing that it would fetch from the site. */
const readingCopy = (page: string): string =>
  page
    .replace(/<script\b.*?<\/script>|<link\b[^>]*>|@font-face\s*\{[^}]*\}/gs, '')
    .replace(/(<a\b[^>]*?) href="(?:\.\.)?\/[^"]*"/g, '$1')
    .replace(/<a\b(?=[^>]* href="http)/g, '<a target="_blank"')
    .replace('</head>', `${READING_STYLE}</head>`);

/** Bundles the assignment's screens with relative paths, so that a SCORM package runs from any folder. */
export async function bundlePlayer(): Promise<void> {
  await build({
    configFile: false,
    root: SOURCE,
    base: './',
    publicDir: false,
    logLevel: 'warn',
    define: settingsAsDefines,
    resolve: {
      alias: [{ find: /^\.\/Live(Marking|Comparison)\.tsx$/, replacement: join(SOURCE, 'no-live-mode.ts') }],
    },
    build: { outDir: OUTPUT, emptyOutDir: true, chunkSizeWarningLimit: 2000 },
  });
  // The encoder loads its runtime from model/, which a package holds only when a lab needs it.
  for (const path of globSync('assets/ort-*.wasm', { cwd: OUTPUT })) rmSync(join(OUTPUT, path));
  const files = globSync('**/*.*', { cwd: OUTPUT }).map((path) => path.replaceAll('\\', '/'));
  writeFileSync(join(OUTPUT, PLAYER_LIST), JSON.stringify(files.sort()));

  for (const { slug } of loadLessons()) {
    const path = join(OUTPUT, lessonFile(slug));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, readingCopy(readFileSync(`dist/learn/${slug}/index.html`, 'utf8')));
  }
}
