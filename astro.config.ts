import { hash } from 'node:crypto';
import mdx from '@astrojs/mdx';
import react from '@astrojs/react';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { settings, settingsAsDefines } from './scripts/settings.ts';
import { beforePaintScript } from './src/layouts/before-paint.ts';
import { highlighting } from './src/lesson/highlighting.ts';

// Left alone, these become a dozen tiny files, and each costs a slow connection a request.
const sharedChunks = [
  {
    name: 'base',
    test: /preload-helper|node_modules.idb.|src.(site|storage.(log|database|merge|unique-id)|study.question.mark)\.ts$/,
  },
  {
    name: 'react',
    test: /node_modules.(react|scheduler)|(components.(Bar|Html|Loading|format|use-data)|use-events|sandbox.(counted|random))\.tsx?$/,
  },
];

export default defineConfig({
  site: settings.site,
  base: settings.base,
  integrations: [mdx(), react(), sitemap({ filter: (page) => !page.includes('/questions/') })],
  // The default drops the space at a line break beside a tag, which runs words into links.
  compressHTML: true,
  devToolbar: { enabled: false },
  // A linked style sheet would cost every page a round trip before its first paint.
  build: { inlineStylesheets: 'always' },
  markdown: { shikiConfig: highlighting },
  security: {
    csp: {
      directives: [
        "default-src 'self'",
        "img-src 'self' data:",
        `connect-src 'self' ${new URL(settings.apiUrl).origin}`,
        "worker-src 'self' blob:",
        "base-uri 'none'",
        "form-action 'self'",
        "object-src 'none'",
      ],
      scriptDirective: {
        resources: ["'self'", "'wasm-unsafe-eval'"],
        hashes: [`sha256-${hash('sha256', beforePaintScript, 'base64')}`],
      },
      // Shiki and CodeMirror both write inline styles.
      styleDirective: { resources: ["'self'", "'unsafe-inline'"] },
    },
  },
  vite: {
    define: settingsAsDefines,
    build: { chunkSizeWarningLimit: 2000 },
    environments: {
      client: { build: { rolldownOptions: { output: { codeSplitting: { groups: sharedChunks } } } } },
    },
  },
});
