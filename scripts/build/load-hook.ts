import { basename } from 'node:path';
import { build, type Plugin } from 'esbuild';

/** What the load hook imports only on demand. The main build makes each an entry point, sharing its chunks. */
export const HOOK_ENTRIES = [
  'src/node/hook/denial.ts',
  'src/node/hook/parsed-names.ts',
  'src/node/lock/transaction.ts',
  'src/node/agents/nested-projects.ts',
].map((file) => ({ in: file, out: `hook/${basename(file, '.ts')}` }));

/** `dist/cli.js`. */
export const LAUNCHER = `#!/usr/bin/env node
if (process.argv.length === 4 && process.argv[2] === 'hook' && process.argv[3] === 'claude-code') {
  process.getBuiltinModule('node:module').createRequire(import.meta.url)('./hook/load.cjs').runLoadHook();
} else await import('./main.js');
`;

const onDemand: Plugin = {
  name: 'on-demand',
  setup({ onResolve }) {
    onResolve({ filter: /\.ts$/ }, ({ kind, path }) => {
      const entry = HOOK_ENTRIES.find((known) => basename(known.in) === basename(path));
      return kind === 'dynamic-import' && entry ? { path: `./${basename(entry.out)}.js`, external: true } : null;
    });
  },
};

/** One CommonJS file: loading its code as many small ES modules would take longer than running it. */
export async function bundleLoadHook(): Promise<void> {
  await build({
    entryPoints: ['src/cli/load-hook.ts'],
    outfile: 'dist/hook/load.cjs',
    bundle: true,
    minify: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20.19',
    banner: { js: "'use strict';const __moduleUrl=require('node:url').pathToFileURL(__filename).href;" },
    define: { 'import.meta.url': '__moduleUrl' },
    plugins: [onDemand],
    legalComments: 'none',
  });
}
