import { defineConfig } from 'vitest/config';
import { settingsAsDefines } from './scripts/settings.ts';

export default defineConfig(({ mode }) => ({
  define: settingsAsDefines,
  test: {
    include:
      mode === 'data' ? ['scripts/data-checks/*.check.ts'] : ['{sandbox,src,scripts}/**/*.test.{ts,tsx}'],
    setupFiles: ['scripts/seed-property-tests.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
