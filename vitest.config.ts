import { defineConfig } from 'vitest/config';
import { ALIASES } from './scripts/build/bundle.ts';

/** The suites that drive a browser, start many processes or send floods. `npm run test:slow` runs them. */
const SLOW = [
  'test/{web,cli,server,report/html}/**/*.test.ts',
  'test/trial/{command,html,trial}.test.ts',
  'test/workflows/install/{manage,nothing-lost}.test.ts',
  'test/workflows/market/review.test.ts',
  'test/floods.test.ts',
];
/** These replace parts of Node, so each needs modules of its own. */
const MOCKING = ['test/node/{other-systems,read-folder}.test.ts', 'test/workflows/trust/import-trust.test.ts'];

export default defineConfig({
  resolve: { alias: ALIASES },
  test: {
    projects: [
      // Its files share each worker's modules, so the rules are loaded and the code warmed up once.
      {
        extends: true,
        test: { name: 'quick', include: ['test/**/*.test.ts'], exclude: [...SLOW, ...MOCKING], isolate: false },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    setupFiles: ['test/support/isolate.ts'],
    // Generous on purpose: these only end a hang. Speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
