import { defineConfig } from 'vitest/config';
import usual from '../../../vitest.config.ts';

export default defineConfig({
  ...usual,
  test: { ...usual.test, projects: undefined, include: ['test/real/claude-code/**/*.real.ts'], maxWorkers: 1 },
});
