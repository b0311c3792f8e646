import { generateSW } from 'workbox-build';

/** A new version waits until the learner accepts it or closes every tab, so that it never interrupts work. */
export async function writeServiceWorker(): Promise<void> {
  const { warnings } = await generateSW({
    globDirectory: 'dist',
    globPatterns: ['**/*'],
    globIgnores: [
      'model/**',
      'player/**',
      'data/questions.json',
      'pagefind/pagefind-{*ui,highlight}.*',
      'sitemap-*',
      'social-card.png',
    ],
    swDest: 'dist/sw.js',
    inlineWorkboxRuntime: true,
    sourcemap: false,
    clientsClaim: true,
    cleanupOutdatedCaches: true,
    dontCacheBustURLsMatching: /^_astro\//,
    ignoreURLParametersMatching: [/.*/],
    maximumFileSizeToCacheInBytes: 5_000_000,
    runtimeCaching: [
      { urlPattern: /\/(data\/questions\.json|model\/vectors[^/]*)$/, handler: 'NetworkFirst' },
    ],
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
}
