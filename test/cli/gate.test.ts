import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { newUser, skillwax } from '../support/cli.ts';
import { newKey, signFolder } from '../support/keys.ts';
import { fileWith, markRules, policyWith, uploadOf } from '../support/marked.ts';
import { scratch, writeSkill } from '../support/packets.ts';

const rules = ['--rules', markRules()];
const publisher = await newKey();
const screener = await newKey('Example Market', { roles: ['screener'] });
const countersign = (out) => ['--key', screener.keyFile, '--out', out];

describe('gate', () => {
  it('exits 0 on accept, and writes nothing', () => {
    const [env, cwd] = [{ ...newUser(), TMPDIR: scratch() }, scratch()];
    const run = skillwax(['gate', fileWith(uploadOf(), 'a.zip'), '--format', 'json'], { env, cwd });
    expect(run.status).toBe(0);
    expect(run.json()).toMatchObject({
      schemaVersion: 1,
      decision: 'accept',
      reasons: [],
      scan: { verdict: 'nothing-known-found' },
      verification: { state: 'unsigned' },
    });
    expect([env.HOME, env.TMPDIR, cwd].flatMap((folder) => readdirSync(folder))).toEqual([]);
  });

  it("holds scan's and verify's own JSON, whole and as the one packet", () => {
    const upload = fileWith(uploadOf({ 'a.md': 'Text.' }), 'a.zip');
    const json = (command) => skillwax([command, upload, '--format', 'json']).json();
    const gated = json('gate');
    for (const [field, command] of Object.entries({ scan: 'scan', verification: 'verify' })) {
      const { schemaVersion, tool, packets } = json(command);
      expect(gated[field]).toMatchObject({ schemaVersion, tool, packets, ...packets[0] });
    }
  });

  it('takes a screening record from outside the packet', () => {
    const folder = writeSkill();
    const { attestation } = skillwax([
      'gate',
      folder,
      ...countersign(join(scratch(), 'a.zip')),
      '--format',
      'json',
    ]).json();
    const call = [
      'gate',
      folder,
      '--policy',
      policyWith('require: { screening: true }'),
      '--trust',
      screener.identityFile,
    ];
    expect(skillwax(call).stdout).toContain('screening-required');
    for (const saved of [attestation, Buffer.from(`\ufeff${attestation.trim()}\r\n`, 'utf16le')])
      expect(skillwax([...call, '--attestation', fileWith(saved)]).status).toBe(0);
  });

  it('gives its reasons, and makes no copy of what it does not accept', () => {
    const out = join(scratch(), 'copy.zip');
    const run = skillwax(['gate', writeSkill({ 'a.md': 'MARK-WARN' }), ...rules, ...countersign(out)]);
    expect(run.status).toBe(1);
    expect(run.stdout).toContain('notes: review\n  needs-review: 1 warning: test.warn.');
    expect(run.stderr).toContain('not countersigned');
    expect(existsSync(out)).toBe(false);
  });

  it.each(['copy.skill', 'copy.tar.gz'])('writes %s, which verifies with its screening', async (name) => {
    const folder = await signFolder(writeSkill({ 'run.sh': { executable: 'date\n' } }), publisher);
    const out = join(scratch(), name);
    expect(skillwax(['gate', folder, ...countersign(out)]).status).toBe(0);
    const trust = ['--trust', publisher.identityFile, '--trust', screener.identityFile];
    expect(skillwax(['verify', out, ...trust, '--format', 'json']).json().packets[0]).toMatchObject({
      state: 'verified',
      fingerprint: (await readPacket(folder)).fingerprint,
      screening: { state: 'screened', name: 'Example Market', nothingKnownFound: true },
    });
    const { files } = await readPacket(out);
    expect(files.find(({ path }) => path === 'run.sh').executable).toBe(true);
    expect(Buffer.from(files.find(({ path }) => path === 'skill.oms.sig').bytes)).toEqual(
      readFileSync(join(folder, 'skill.oms.sig')),
    );
  });

  it('compares with --previous, as Markdown', async () => {
    const run = skillwax([
      'gate',
      writeSkill(),
      '--previous',
      await signFolder(writeSkill(), publisher),
      '--format',
      'markdown',
    ]);
    expect(run.status).toBe(1);
    expect(run.stdout).toMatch(/^## skillwax gate: review for .*\n\n- \*\*signature-dropped\*\*/);
  });

  const upload = fileWith(uploadOf(), 'a.zip');
  it.each([
    [['--key', screener.keyFile], '--key and --out go together'],
    [countersign('copy.rar'), 'must end in .skill'],
    [countersign(upload), 'is also an input'],
    [countersign('no/such/copy.zip'), 'no such file or folder'],
    [['--previous', 'gone.zip'], 'gone.zip: no such file'],
  ])('exits 2 on a wrong call, and decides nothing (%#)', (options, message) => {
    expect(skillwax(['gate', upload, ...options])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
