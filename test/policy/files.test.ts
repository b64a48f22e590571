import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { packageFile } from '../../src/node/fs/package-root.ts';
import { readAllowlist } from '../../src/policy/allowlist-file.ts';
import { DEFAULT_POLICY, digestOf } from '../../src/policy/policy.ts';
import { loadScanSetup, today } from '../../src/workflows/scan/scan-setup.ts';
import { fileWith, policyWith } from '../support/marked.ts';

const V1_POLICY = packageFile('test/fixtures/v1/policy/policy.yaml');
const SHA = 'a'.repeat(64);

describe('version 1 files', () => {
  it('keep their meaning and their digest', async () => {
    const { policy, allowlist, limits } = await loadScanSetup({ policy: V1_POLICY });
    expect(policy).toEqual({
      require: { signature: true, trustedPublisher: true, screening: true, platforms: ['spec', 'claude-code'] },
      severity: { 'packet.link': 'block' },
      hosts: { allow: ['example.invalid', '*.cdn.invalid'], deny: ['paste.example.invalid'] },
      capabilities: { allow: ['network.host', 'program.run'], deny: ['program.run=sudo'] },
      files: { allow: ['text', 'script', 'image'], deny: ['powershell', '.exe'] },
      limits: {
        packetBytes: 30e6,
        fileBytes: 1_572_864,
        files: 500,
        pathDepth: 8,
        nestedContainers: 0,
        frontmatterBytes: 4096,
      },
    });
    expect(limits).toEqual(policy.limits);
    expect(digestOf(policy)).toBe('0c88da191208a271c2bad756b4d24d3bb6235ab79d9d124b86403d9e08556dc4');
    expect(allowlist.slice(-2)).toEqual([
      { rule: 'packet.link', sha256: SHA, reason: 'Reviewed.' },
      {
        rule: 'a.retired-rule',
        sha256: 'b'.repeat(64),
        reason: 'For one packet, and for a time.',
        fingerprint: 'c'.repeat(64),
        expires: '2999-12-31',
      },
    ]);
  });
});

describe('a policy file', () => {
  it('ships as a default that equals having none, and a strict one that does not', async () => {
    const load = async (name) => (await loadScanSetup({ policy: packageFile('policies', name) })).policy;
    expect(await load('default.yaml')).toEqual(DEFAULT_POLICY);
    expect(digestOf(await load('strict.yaml'))).not.toBe(digestOf(DEFAULT_POLICY));
  });

  it('has one digest however it is written or saved', async () => {
    const digest = async (content) => digestOf((await loadScanSetup({ policy: fileWith(content) })).policy);
    const plain = await digest('version: 1\nhosts: { deny: [a.invalid, b.invalid] }\n');
    const windows = '\ufeff# ours\r\nhosts:\r\n  deny:\r\n    - B.invalid.\r\n    - a.invalid\r\nversion: 1\r\n';
    expect(await digest(Buffer.from(windows, 'utf16le'))).toBe(plain);
    expect(await digest('{"version": 1, "hosts": {"deny": ["a.invalid", "b.invalid"]}}')).toBe(plain);
    expect(await digest('version: 1\nhosts: { allow: [a.invalid, b.invalid] }\n')).not.toBe(plain);
  });

  it.each([
    ['requires: {}', ':2: unknown key "requires"'],
    ['require:\n  signature: true\n  signed: true', ':4: unknown key "require.signed"'],
    ['require:\n  signature: yes', ':3: "require.signature": must be true or false'],
    ['require:\n  platforms: [claude]', ':3: "require.platforms.0": must be one of spec,'],
    ['severity:\n  packet.link: warn\n  packet.lnk: warn', ':4: unknown rule id "packet.lnk"'],
    ['severity:\n  packet.link: off', ':3: "severity.packet.link": must be block, warn or note'],
    ['hosts:\n  deny:\n    - a.invalid\n    - https://b.invalid/', ':5: "hosts.deny.1": must be a host'],
    ['hosts:\n  deny:\n    - a.invalid,b.invalid', ':4: "a.invalid,b.invalid" is not a host name'],
    ['hosts:\n  allow:', ':3: "hosts.allow": must be a list'],
    ['hosts: [a.invalid]', ':2: '],
    ['capabilities:\n  deny: [network]', ':3: unknown capability "network"'],
    ['files:\n  deny: [exe]', ':3: "files.deny.0": must be an ending such as .exe'],
    ['limits:\n  files: 0', ':3: "limits.files": must be a whole number above 0'],
    ['limits:\n  file-bytes: 5 GB', ':3: "limits.file-bytes": must be from 1 B to 1 GiB'],
    ['limits:\n  file-bytes: 1,5 MB', ':3: "limits.file-bytes": must be a number of bytes'],
    ['allowlists: [gone.yaml]', 'gone.yaml: no such file'],
  ])('refuses %j, with its line', async (settings, message) => {
    await expect(loadScanSetup({ policy: policyWith(settings) })).rejects.toThrow(message);
  });

  it('refuses a version that it does not know', async () => {
    await expect(loadScanSetup({ policy: fileWith('version: 2\n') })).rejects.toThrow(':1: "version": must be 1');
  });
});

describe("the policy's JSON Schema", () => {
  const shipped = readFileSync(packageFile('schemas/policy.schema.json'), 'utf8');

  it('is current (write it again with scripts/policy-schema.ts)', () => {
    const options = { cwd: packageFile(), encoding: 'utf8' };
    expect(shipped).toBe(execFileSync(process.execPath, ['--import=tsx', 'scripts/policy-schema.ts'], options));
  });

  it('accepts the shipped policies, and no unknown key', () => {
    const validate = new Ajv().compile(JSON.parse(shipped));
    for (const path of [V1_POLICY, packageFile('policies/default.yaml'), packageFile('policies/strict.yaml')]) {
      expect(validate(parse(readFileSync(path, 'utf8'))), path).toBe(true);
    }
    expect(validate({ version: 1, hosts: { block: [] } })).toBe(false);
  });
});

describe('an allowlist', () => {
  const entry = (more = '', sha256 = SHA) =>
    `version: 1\nentries:\n  - rule: a.b\n    sha256: ${sha256}\n    reason: Fine.\n${more}`;

  it.each([
    [entry('    file: a.md\n'), ':6: unknown key "entries.0.file"'],
    [entry('    expires: 2030-02-30\n'), ':6: "entries.0.expires": must be a day'],
    [entry('    expires: 01/02/2030\n'), ':6: "entries.0.expires": must be a day'],
    [entry('', 'abc'), ':4: "entries.0.sha256": must be 64 hex digits'],
    [entry().replace('Fine.', '" "'), ':5: "entries.0.reason": must not be empty'],
    ['entries: []\n', '"version" is missing'],
  ])('refuses %j, with its line', (text, message) => {
    expect(() => readAllowlist('a.yaml', Buffer.from(text))).toThrow(message);
  });

  it('reads a digest as PowerShell prints it, and a list with no entries', () => {
    expect(readAllowlist('a.yaml', Buffer.from(entry('', SHA.toUpperCase())))[0].sha256).toBe(SHA);
    expect(readAllowlist('a.yaml', Buffer.from('version: 1\nentries:\n'))).toEqual([]);
  });

  it('holds on its last day, and not after', async () => {
    const holds = async (day) =>
      (await loadScanSetup({ allowlist: [fileWith(entry(`    expires: ${day}\n`))] })).allowlist.some(
        ({ rule }) => rule === 'a.b',
      );
    expect(await holds(today())).toBe(true);
    expect(await holds(new Date(Date.now() - 86_400_000).toISOString().slice(0, 10))).toBe(false);
  });
});

it.each([
  ['```yaml\nversion: 1\n```\n', ':1: a line of ``` is Markdown'],
  ['version:\u00A01\nseverity: {}\n', ':1: this line has a no-break space'],
  ['version: 1\nhosts:\n\u00A0\u00A0deny: [example.invalid]\n', 'this line has a no-break space'],
  ['version: "1"\n', ':1: "version" must be written without quotes'],
])('names what pasting did to a policy: %j', async (text, message) => {
  await expect(loadScanSetup({ policy: fileWith(text) })).rejects.toThrow(message);
});
