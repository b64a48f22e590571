import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import type { AllowlistEntry } from '../../src/model.ts';
import type { CompiledRules } from '../../src/rules/definitions.ts';
import { pageHtml } from '../../src/web/page-html.tsx';
import { cmapsJson } from './cmaps.ts';
import { licenceNotices } from './licences.ts';

/** Writes the buyer's page as one file. Returns every bundled input, for the licence notices. */
export async function buildPage(rules: CompiledRules, allowlist: AllowlistEntry[]): Promise<string[]> {
  const [main, check, pdf] = await Promise.all([
    bundle('src/web/main.tsx'),
    bundle('src/web/worker/check.ts'),
    bundle('src/web/worker/pdf.ts', { CMAPS_JSON: JSON.stringify(cmapsJson()) }),
  ]);
  mkdirSync('dist/web', { recursive: true });
  const inputs = [main, check, pdf].flatMap((part) => part.inputs);
  // A seller hands the page on without the package, so it carries the notices itself.
  const licences = licenceNotices(inputs);
  const embedded = { rules, allowlist, checkWorker: check.code, pdfWorker: pdf.code };
  writeFileSync('dist/web/index.html', pageHtml(main.code, embedded, licences));
  return inputs;
}

/** Any use of Node fails the build. */
async function bundle(entry: string, define: Record<string, string> = {}): Promise<{ code: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    define,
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
