import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { bundleLoadHook, HOOK_ENTRIES, LAUNCHER } from './load-hook.ts';

// Bundled CommonJS libraries still call `require` for Node's own modules.
const REQUIRE =
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

/** The command, the library and each `src/node/workers/NAME.ts` as `dist/NAME.js`, sharing lazily loaded chunks. */
export async function bundleNode(): Promise<Metafile> {
  const workers = readdirSync('src/node/workers');
  const { metafile } = await build({
    entryPoints: [
      { in: 'src/cli/main.ts', out: 'main' },
      { in: 'src/index.ts', out: 'index' },
      ...HOOK_ENTRIES,
      ...workers.map((file) => ({ in: `src/node/workers/${file}`, out: basename(file, '.ts') })),
    ],
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    target: 'node20.19',
    banner: { js: REQUIRE },
    legalComments: 'none',
    metafile: true,
  });
  await bundleLoadHook();
  writeFileSync('dist/cli.js', LAUNCHER);
  chmodSync('dist/cli.js', 0o755);
  return metafile;
}
