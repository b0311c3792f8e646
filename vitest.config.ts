import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{sandbox,src,scripts}/**/*.test.{ts,tsx}'],
    setupFiles: ['scripts/seed-property-tests.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
