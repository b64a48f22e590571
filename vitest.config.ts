import { defineConfig } from 'vitest/config';
import { ALIASES } from './scripts/build/bundle.ts';

export default defineConfig({
  resolve: { alias: ALIASES },
  test: {
    include: ['test/**/*.test.ts'],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    setupFiles: ['test/support/isolate.ts'],
    // Generous on purpose: these only end a hang. Speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
