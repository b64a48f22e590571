import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CMAPS_FOLDER } from './cmaps.ts';

const PDFJS_NOTICE = new URL('pdfjs-notice.txt', import.meta.url);

/** The notices of every package whose code is in a bundle. */
export function licenceNotices(bundledPaths: readonly string[]): string {
  const folders = bundledPaths.flatMap(
    (path) => /^(?:\(disabled\):)?(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(path)?.[1] ?? [],
  );
  // The look-alike table is data from this package, and is in no bundle's list of inputs.
  const notices = [...new Set([...folders, 'node_modules/unhomoglyph'])].map(noticeOf);
  // unpdf carries its own build of PDF.js, and not that project's licence.
  if (folders.some((folder) => folder.endsWith('/unpdf'))) {
    notices.push(readFileSync(PDFJS_NOTICE, 'utf8'));
    notices.push(`Adobe's character maps (BSD-3-Clause)\n\n${readFileSync(join(CMAPS_FOLDER, 'LICENSE'), 'utf8')}`);
  }
  return [...new Set(notices)].sort().join(`\n${'-'.repeat(20)}\n\n`);
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((candidate) => /^(?:licen[cs]e|copying)/i.test(candidate));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
}
