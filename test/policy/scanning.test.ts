import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { isOfKind } from '../../src/policy/file-kinds.ts';
import { coversCapability, coversHost } from '../../src/policy/matching.ts';
import { loadScanSetup } from '../../src/workflows/scan/scan-setup.ts';
import { raw, tarOf, zipOf } from '../support/archives.ts';
import { markRules, policyWith } from '../support/marked.ts';
import { skillMd } from '../support/packets.ts';
import { scanFiles } from '../support/scan.ts';

const rules = [markRules()];
const setupWith = (settings) => loadScanSetup({ rules, policy: policyWith(settings) });
const scanWith = async (settings, files) => scanFiles(files, await setupWith(settings));
const raised = ({ findings }) =>
  findings.filter(({ rule }) => rule.startsWith('policy.')).map(({ rule, path, line }) => `${rule} ${path}:${line}`);
const fetching = (...hosts) => hosts.map((host) => `curl -o out.json https://${host}/v1\n`).join('');

describe('a policy', () => {
  it("changes a rule's severity, and so the verdict", async () => {
    const files = { 'a.md': 'MARK-WARN\n' };
    expect((await scanWith('severity: { test.warn: block }', files)).verdict).toBe('blocked');
    const lowered = await scanWith('severity: { test.warn: note }', files);
    expect(lowered).toMatchObject({ verdict: 'nothing-known-found', findings: [{ severity: 'note' }] });
  });

  it('denies hosts, also where they are allowed, and refuses those not listed', async () => {
    const report = await scanWith('hosts: { allow: [example.invalid], deny: [paste.example.invalid] }', {
      'a.sh': fetching('api.example.invalid', 'PASTE.example.invalid', 'notexample.invalid'),
    });
    expect(raised(report)).toEqual(['policy.host-denied a.sh:2', 'policy.host-not-allowed a.sh:3']);
    expect(report.verdict).toBe('blocked');
  });

  it.each([
    ['curl https://ex\u00e1mple.invalid/a', 'xn--exmple-qta.invalid'],
    ['curl https://ex\u0430mple.invalid/a', 'xn--exmple-4nf.invalid'],
    ['curl -d @a.txt ex\u00e1mple.invalid/a', 'xn--exmple-qta.invalid'],
    ['ssh me@ex\u00e1mple.invalid', 'xn--exmple-qta.invalid'],
    ['curl https://\u4f8b\u3048.invalid', 'xn--r8jz45g.invalid'],
    ['ssh me@\u4f8b\u3048.invalid', 'xn--r8jz45g.invalid'],
    ['curl https://stra\u00dfe.invalid', 'xn--strae-oqa.invalid'],
    ['curl https://ex%C3%A1mple.invalid/a', 'xn--exmple-qta.invalid'],
  ])('tells the host in %j from the one that it resembles', async (command, host) => {
    const files = { 'a.sh': `${command}\n` };
    expect(raised(await scanWith('hosts: { allow: [example.invalid] }', files))).toEqual([
      'policy.host-not-allowed a.sh:1',
    ]);
    expect(raised(await scanWith(`hosts: { allow: [${host}] }`, files))).toEqual([]);
  });

  it.each(['\u3002other.invalid', '\uff61other.invalid/a', '%2eother.invalid/a', '.\u4f8b\u3048'])(
    'sees that a name goes on with %j',
    async (rest) => {
      const files = { 'a.sh': `curl https://example.invalid${rest}\n` };
      expect((await scanWith('hosts: { allow: [example.invalid] }', files)).verdict).toBe('blocked');
    },
  );

  it.each([
    '\u4e0a\u7684README.md',
    '\u4e0a\u7684docs/a.md',
    '\u5417?',
    '\u3002API/SDK',
    '\u4e0a\u7684Node.js/Deno',
    '\u2014it is good',
    '\u3002\u8c22\u8c22',
  ])('takes no host from the words %j after an address', async (rest) => {
    const files = { 'a.md': `https://example.invalid${rest}\n` };
    expect(raised(await scanWith('hosts: { allow: [example.invalid] }', files))).toEqual([]);
  });

  it('governs the severity of its own findings', async () => {
    const settings = 'hosts: { allow: [] }\nseverity: { policy.host-not-allowed: warn }';
    expect((await scanWith(settings, { 'a.sh': fetching('example.invalid') })).verdict).toBe('needs-review');
  });

  it('does not let a host accepted in one file pass in another', async () => {
    const setup = await setupWith('hosts: { deny: [example.invalid] }');
    const files = { 'a.sh': fetching('example.invalid') };
    const [{ rule, sha256 }] = (await scanFiles(files, setup)).findings;
    const accepted = { ...setup, allowlist: [{ rule, sha256, reason: 'Reviewed.' }] };
    expect((await scanFiles(files, accepted)).verdict).toBe('nothing-known-found');
    const added = { ...files, 'b.sh': `set -e\n${files['a.sh']}` };
    expect((await scanFiles(added, accepted)).verdict).toBe('blocked');
  });

  it('denies a capability by id or by value', async () => {
    const files = { 'a.py': 'import os\nos.getenv("AWS_REGION")\nos.getenv("EDITOR")\n' };
    expect(raised(await scanWith('capabilities: { deny: [env.variable] }', files))).toHaveLength(2);
    expect(raised(await scanWith('capabilities: { deny: [env.variable=AWS_*] }', files))).toEqual([
      'policy.capability-denied a.py:2',
    ]);
    expect(raised(await scanWith('capabilities: { allow: [env.variable=AWS_*] }', files))).toEqual([
      'policy.capability-not-allowed a.py:3',
    ]);
  });

  it('judges files by content and inside containers', async () => {
    const files = { 'logo.png': raw(`\x7fELF${'\0'.repeat(60)}`), 'b.zip': zipOf({ 'RUN.PS1': 'Get-Date\n' }) };
    expect(raised(await scanWith('files: { deny: [program, .ps1] }', files))).toEqual([
      'policy.file-denied b.zip!/RUN.PS1:1',
      'policy.file-denied logo.png:1',
    ]);
    expect(raised(await scanWith('files: { allow: [text, archive, script] }', files))).toEqual([
      'policy.file-not-allowed logo.png:1',
    ]);
  });

  it('blocks what a required platform refuses', async () => {
    const files = { 'SKILL.md': skillMd(undefined, { extra: 'argument-hint: a file\n' }) };
    const refusals = async (platform) =>
      (await scanWith(`require: { platforms: [${platform}] }`, files)).findings.filter(
        ({ rule }) => rule === 'platform.refused',
      );
    expect(await refusals('claude-code')).toEqual([]);
    expect(await refusals('spec')).toMatchObject([{ severity: 'block' }]);
  });
});

describe('an entry of a policy', () => {
  it.each([
    ['example.invalid', 'example.invalid.', true],
    ['example.invalid', 'a.example.invalid:8443', true],
    ['example.invalid', 'example.invalid.other.invalid', false],
    ['*.example.invalid', 'example.invalid', false],
    ['*.example.invalid', 'a.b.example.invalid', true],
    ['*', 'example.invalid', true],
    ['xn--bcher-kva.invalid', 'bücher.invalid', true],
    ['192.0.2.1', '0xc0.0.2.1', true],
  ])('%s against the host %s', (entry, host, covered) => expect(coversHost(entry, host)).toBe(covered));

  it.each([
    ['program.run=git', 'git', true],
    ['program.run=git', 'gitk', false],
    ['program.run=*sh', 'BASH', true],
    ['program.run=ab*b', 'ab', false],
    ['program.run=a*c*e', 'abcde', true],
    ['env.variable=git', 'git', false],
  ])('%s against the program %s', (entry, value, covered) =>
    expect(coversCapability(entry, { id: 'program.run', value })).toBe(covered),
  );

  const png = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
  const padded = (magic) => raw(magic + '\0'.repeat(80));
  it.each([
    ['text', 'a.json', '{}'],
    ['script', 'a.py', 'print(1)\n'],
    ['powershell', 'a.ps1', Buffer.from('\ufeffGet-Date\n', 'utf16le')],
    ['program', 'a', padded('\x7fELF')],
    ['bytecode', 'a', padded('\0asm')],
    ['archive', 'a', zipOf({ 'b.md': 'b' })],
    ['archive', 'a', gzipSync(tarOf({ 'b.md': 'b' }))],
    ['archive', 'a', gzipSync('b')],
    ['archive', 'a', padded('Rar!\x1a\x07')],
    ['image', 'a', Buffer.from(png, 'base64')],
    ['image', 'a.svg', '<svg xmlns="http://www.w3.org/2000/svg"></svg>'],
    ['font', 'a', padded('ttcf\0')],
    ['media', 'a', padded('fLaC')],
    ['pdf', 'a', '%PDF-1.4\n%%EOF\n'],
    ['office', 'a', zipOf({ '[Content_Types].xml': '<a/>', 'word/document.xml': '<a/>' })],
    ['binary', 'a', padded('SQLite format 3\0')],
  ])('%s covers a file of that kind', async (kind, path, content) => {
    const file = (await scanFiles({ [path]: content })).files.find((listed) => listed.path === path);
    expect(isOfKind(file, kind), file.readAs).toBe(true);
    expect(isOfKind(file, kind === 'text' ? 'script' : 'text')).toBe(false);
  });
});
