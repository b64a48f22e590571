import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { platformAnswers } from '../../../src/check/loading.ts';
import { remarksOn } from '../../../src/check/packet-remarks.ts';
import { repairsFor } from '../../../src/check/repair.ts';
import { decodeText, utf8 } from '../../../src/formats/text.ts';
import { SkillwaxError } from '../../../src/model.ts';
import { packageFile } from '../../../src/node/fs/package-root.ts';
import { nodePlatform } from '../../../src/node/platform.ts';
import { builtinRules } from '../../../src/node/stores/load-rules.ts';
import { assemblePacket } from '../../../src/packet/assemble.ts';
import { DEFAULT_LIMITS } from '../../../src/packet/limits.ts';
import { withEntries } from '../../../src/policy/allowlist-edit.ts';
import { readAllowlist } from '../../../src/policy/allowlist-file.ts';
import { readPolicy } from '../../../src/policy/policy-file.ts';
import { compileRules, noRules } from '../../../src/rules/compile.ts';
import { RuleSet } from '../../../src/rules/rule-set.ts';

const SKILLS = [
  '---\nname: notes\ndescription: Fixes issue #12. Use when: asked.  # why\nargument-hint: [file]\n---\nSee [a](docs/a%20b.md) and `scripts/a.py`.\n',
  '\ufeff---\r\nname: 123\r\ndescription: "Say" a --- b: it\'s\r\n  more text\r\nmetadata: {a: b}\r\n---\r\nYou MUST.\r\n',
  '---\nname: &n notes\nlicense: *n\ndescription: >\n  Café: notes\nwhen_to_use: yes\ncompatibility: *any* agent\n---\n[x]: <a.md>\n',
].map(utf8);
const CLAIM =
  'compatibility:\n  runtime: a\n  skill_hash: sha256:00\n  results:\n    m: { pass_rate: 0.9, runs: 15 }\n';
const POLICY =
  'version: 1\nrequire: { platforms: [spec] }\nseverity:\n  ship.cache: block\nhosts:\n  deny: ["*.example.invalid"]\ncapabilities:\n  allow: [program.run=git*]\nfiles:\n  deny: [.exe, program]\nlimits:\n  packet-bytes: 30 MB\n';
const ENTRY = { rule: 'a.b', sha256: 'ab'.repeat(32), reason: 'Read: "fine" # twice.' };
const ALLOWLIST = `version: 1\n# Reviewed.\nentries:\n  - rule: a.b\n    sha256: ${'ab'.repeat(32)}\n    reason: Fine.\n    expires: 2030-01-31\n`;
const RULES = `format: 1
terms:
  verb: [send, post]
facts:
  own.send: { match: '{verb} (?:it|them)[^\\n]{0,80}' }
rules:
  - { id: own.send, version: 1, kind: security, severity: warn, title: T, why: W, fix: F, owasp: AST01,
      when: [{ all: [own.send], message: "Sends: {1}" }] }
`;

function packetOf(files: Record<string, Uint8Array>) {
  const entries = Object.entries(files).map(([path, bytes]) => ({ kind: 'file', path, bytes, executable: false }));
  return assemblePacket({ entries, flaws: [], gaps: [] }, { form: 'folder' }, DEFAULT_LIMITS, nodePlatform.sha256);
}

function readAsAuthor(bytes: Uint8Array) {
  const packet = packetOf({ 'SKILL.md': bytes, 'sutras.yaml': bytes });
  const answers = platformAnswers(packet);
  for (const { loads, reasons } of answers) assert.equal(loads, reasons.length === 0);
  for (const { rule } of remarksOn(packet, answers)) assert.ok(builtinRules().rule(rule));
}

function fix(bytes: Uint8Array) {
  const [repair] = repairsFor(packetOf({ 'SKILL.md': bytes }));
  if (!repair) return;
  const unquoted = (file: Uint8Array) => decodeText(file).text.replace(/["'\\\ufeff]/g, '');
  assert.ok(unquoted(repair.bytes) === unquoted(bytes), 'more than quotes changed');
  assert.ok(repairsFor(packetOf({ 'SKILL.md': repair.bytes })).length === 0, 'a second run changes more');
}

/** A file that an operator typed is read, or refused with its name. */
const orRefused = (read: (bytes: Uint8Array) => unknown) => (bytes: Uint8Array) => {
  try {
    read(bytes);
  } catch (error) {
    if (!(error instanceof SkillwaxError && error.message.startsWith('typed.yaml'))) throw error;
  }
};

function addToAllowlist(bytes: Uint8Array) {
  const entries = readAllowlist('edited.yaml', utf8(withEntries('typed.yaml', bytes, [ENTRY])));
  assert.ok(entries.some(({ reason }) => reason === ENTRY.reason));
}

export default [
  { name: 'check-readers', seeds: () => [...SKILLS, utf8(CLAIM)], run: readAsAuthor },
  { name: 'check-fix', seeds: () => SKILLS, run: fix },
  {
    name: 'check-policy',
    seeds: () => [utf8(POLICY), readFileSync(packageFile('policies', 'strict.yaml'))],
    run: orRefused((bytes) => readPolicy('typed.yaml', bytes).against(builtinRules())),
  },
  { name: 'check-allowlist', seeds: () => [utf8(ALLOWLIST)], run: orRefused(addToAllowlist) },
  {
    name: 'check-rules',
    seeds: () => [utf8(RULES)],
    run: orRefused((bytes) => new RuleSet(compileRules([{ name: 'typed.yaml', bytes }], noRules()))),
  },
];
