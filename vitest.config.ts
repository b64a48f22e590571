import { defineConfig } from 'vitest/config';
import { ALIASES } from './scripts/build/bundle.ts';

export default defineConfig({
  resolve: { alias: ALIASES },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/isolate.ts'],
    // Generous on purpose: these only end a hang. Speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
