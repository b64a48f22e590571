import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import type { AllowlistEntry } from '../../src/model.ts';
import type { CompiledRules } from '../../src/rules/definitions.ts';
import { pageHtml } from '../../src/web/page-html.tsx';
import { licenceNotices } from './licences.ts';

const shim = (name: string): string => resolve('src/web/shims', name);

/** The command's archive readers run unchanged. Any other use of Node fails the build. */
const nodeStandIns: Plugin = {
  name: 'node-stand-ins',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/zlib\.ts$/ }, () => ({ path: shim('zlib.ts') }));
    bundler.onResolve({ filter: /^(node:)?(fs|zlib|path|stream|string_decoder|minizlib|util)$/ }, (asked) => {
      if (!/[\\/](?:yauzl|tar|minipass)[\\/]/.test(asked.importer)) return null;
      return { path: shim(asked.path.endsWith('util') ? 'inherits.ts' : 'absent.ts') };
    });
  },
};

const ARCHIVE_READERS: BuildOptions = {
  plugins: [nodeStandIns],
  inject: [shim('globals.ts')],
  alias: { 'node:events': 'events' },
  define: { 'process.env.TESTING_TAR_FAKE_PLATFORM': '"linux"' },
};

/** Writes the buyer's page as one file. Returns every bundled input, for the licence notices. */
export async function buildPage(rules: CompiledRules, allowlist: AllowlistEntry[]): Promise<string[]> {
  const [main, check, pdf] = await Promise.all([
    bundle('src/web/main.tsx'),
    bundle('src/web/worker/check.ts', ARCHIVE_READERS),
    bundle('src/web/worker/pdf.ts'),
  ]);
  mkdirSync('dist/web', { recursive: true });
  const inputs = [main, check, pdf].flatMap((part) => part.inputs);
  // A seller hands the page on without the package, so it carries the notices itself.
  const licences = licenceNotices(inputs);
  const embedded = { rules, allowlist, checkWorker: check.code, pdfWorker: pdf.code };
  writeFileSync('dist/web/index.html', pageHtml(main.code, embedded, licences));
  return inputs;
}

async function bundle(entry: string, options: BuildOptions = {}): Promise<{ code: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    platform: 'browser',
    target: 'es2023',
    legalComments: 'none',
    // PDF.js reads it only in Node.
    logOverride: { 'empty-import-meta': 'silent' },
    write: false,
    metafile: true,
  });
  return { code: outputFiles.map(({ text }) => text).join(''), inputs: Object.keys(metafile.inputs) };
}
