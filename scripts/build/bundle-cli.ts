import { chmodSync } from 'node:fs';
import { build } from 'vite';
import { settingsAsDefines } from '../settings.ts';

/** Bundles the CLI with its dependencies, a chunk per command, so that it installs nothing and starts fast. */
export async function bundleCli(): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: settingsAsDefines,
    // Some packages' CommonJS entries load their own files in ways that cannot be bundled.
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'build/cli',
      rolldownOptions: {
        input: { toolwright: 'src/cli/main.ts' },
        output: {
          chunkFileNames: '[name]-[hash].js',
          postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  });
  chmodSync('build/cli/toolwright.js', 0o755);
}
