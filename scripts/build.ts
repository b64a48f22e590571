// `--quick` leaves out the page, the types, the code cache and the scan of the build's own output. It is for work on rules and code.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { jsonEscape } from '../src/formats/visible.ts';
import { bundleNode } from './build/bundle.ts';
import { cmapsJson } from './build/cmaps.ts';
import { writeCodeCache } from './build/code-cache.ts';
import { licenceNotices } from './build/licences.ts';
import { entriesFor, readSelfAllowlist } from './build/own-findings.ts';
import { compilePatterns } from './build/rules.ts';
import { writeTables } from './build/tables.ts';
import { writeTypes } from './build/types.ts';
import { buildPage } from './build/web.ts';

const BUILT = "A file made by skillwax's own build";

/** One character above ASCII would make V8 hold and parse the whole text at two bytes each. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^\0-\x7f]/g, jsonEscape);
}

const rules = compilePatterns();
const allowlist = readSelfAllowlist();
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
const { literals, clues, ...neededByScans } = rules;
writeFileSync('dist/rules.json', asciiJson(neededByScans));
writeFileSync('dist/literals.json', asciiJson({ literals, clues }));
writeTables(rules);
writeFileSync('dist/rules-digest.txt', rules.digest);
writeFileSync('dist/cmaps.json', cmapsJson());
const bundle = await bundleNode();

if (!process.argv.includes('--quick')) {
  writeTypes();
  // The commands that make the cache read this list.
  writeFileSync('dist/self-allowlist.json', '[]');
  writeCodeCache();
  rmSync('dist/self-allowlist.json');
  allowlist.push(...(await entriesFor('dist', rules, BUILT)));
  // The page holds the list so far, so its own entries can only follow it.
  const page = await buildPage(rules, allowlist);
  allowlist.push(...(await entriesFor('dist/web', rules, BUILT)));
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licenceNotices([...bundle, ...page]));
}
// Last, because its age tells `npm start` that the build finished.
writeFileSync('dist/self-allowlist.json', JSON.stringify(allowlist));
