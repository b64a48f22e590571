// Rewrites the committed files that follow from patterns/. Tests fail while one is stale.
// Each argument is an earlier release's patterns folder, which today's rules may flag in new ways.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { distinct, entriesFor, readSelfAllowlist, SELF_ALLOWLIST } from './build/own-findings.ts';
import { compilePatterns } from './build/rules.ts';
import { cataloguePage } from './generate/catalogue.ts';
import { missingBumps, VERSIONS_FILE, versionsOf } from './generate/versions.ts';

const HEADER = `# skillwax's own rule files, of this and every earlier release. Written by npm run generate, which only adds.\n`;

const rules = compilePatterns();
const versions = versionsOf(rules);
const problems = existsSync(VERSIONS_FILE)
  ? missingBumps(JSON.parse(readFileSync(VERSIONS_FILE, 'utf8')), versions)
  : [];
if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exit(1);
}
const lines = Object.entries(versions).map(([id, entry]) => `  "${id}": ${JSON.stringify(entry).replace(',', ', ')}`);
writeFileSync(VERSIONS_FILE, `{\n${lines.join(',\n')}\n}\n`);
writeFileSync('docs/rules.md', cataloguePage(rules));

const entries = readSelfAllowlist();
for (const folder of ['patterns', ...process.argv.slice(2)]) {
  entries.push(...(await entriesFor(folder, rules, "One of skillwax's own rule files")));
}
writeFileSync(SELF_ALLOWLIST, HEADER + stringify({ version: 1, entries: distinct(entries) }));
