// `--quick` leaves out the page, the types and the scan of the build's own output. It is for work on rules and code.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { bundleNode } from './build/bundle.ts';
import { licenceNotices } from './build/licences.ts';
import { entriesFor, readSelfAllowlist } from './build/own-findings.ts';
import { compilePatterns } from './build/rules.ts';
import { writeTypes } from './build/types.ts';

const BUILT = "A file made by skillwax's own build";

const rules = compilePatterns();
const allowlist = readSelfAllowlist();
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
writeFileSync('dist/rules.json', JSON.stringify(rules));
writeFileSync('dist/rules-digest.txt', rules.digest);
const metafiles = [await bundleNode()];

if (!process.argv.includes('--quick')) {
  if (existsSync('src/index.ts')) writeTypes();
  allowlist.push(...(await entriesFor('dist', rules, BUILT)));
  const web = './build/web.ts';
  if (existsSync('scripts/build/web.ts')) metafiles.push(await (await import(web)).buildPage(rules, allowlist));
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licenceNotices(metafiles));
  if (existsSync('dist/web')) allowlist.push(...(await entriesFor('dist/web', rules, BUILT)));
}
// Last, because its age tells `npm start` that the build finished.
writeFileSync('dist/self-allowlist.json', JSON.stringify(allowlist));
