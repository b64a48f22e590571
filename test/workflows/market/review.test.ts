import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { packageFile } from '../../../src/node/fs/package-root.ts';
import { serialiseTrustFile } from '../../../src/signing/trust-file.ts';
import { accept } from '../../../src/workflows/accept/accept.ts';
import { loadGate } from '../../../src/workflows/gate/gate.ts';
import { gateTargets } from '../../../src/workflows/gate/gate-targets.ts';
import { skillwax } from '../../support/cli.ts';
import { newKey, signFolder } from '../../support/keys.ts';
import { markRules } from '../../support/marked.ts';
import { hookOf, marketplace, plugin } from '../../support/marketplace.ts';
import { scratch, skillMd, writeFiles, writeSkill } from '../../support/packets.ts';
import { repository } from '../../support/repository.ts';

const rules = [markRules()];
const listing = (...names) => marketplace(...names.map((name) => ({ name, source: `./plugins/${name}` })));
const market = (...names) => Object.assign(listing(...names), ...names.map((name) => plugin(`plugins/${name}`, name)));
const newAllowlist = () => join(scratch(), 'reviewed.yaml');

async function gated(typed, options = {}) {
  const results = [];
  const listener = { begin: async () => {}, decided: async (one) => void (one && results.push(one.result)) };
  const untouched = await gateTargets(typed, options, await loadGate({ rules, ...options }), listener);
  return { results, codes: results.map(({ reasons }) => reasons.map(({ code }) => code)), ...untouched };
}

describe('two revisions', () => {
  const { folder, url, id, commit } = repository(market('same', 'edited', 'gone'));
  const policy = join(writeFiles(scratch(), { 'house.yaml': 'version: 1\n' }), 'house.yaml');
  rmSync(join(folder, 'plugins/gone'), { recursive: true });
  commit({ ...market('same', 'edited', 'fresh'), 'plugins/edited/commands/tidy.md': 'Tidy the minutes.\n' });

  it.each([
    ['--since', [folder], { since: 'HEAD~1' }],
    ['--previous', [url], { previous: `${url}#${id}` }],
  ])('are gated where they differ, by %s', async (_, typed, options) => {
    const { results, unchanged, removed } = await gated(typed, options);
    expect(results.map(({ scan, diff }) => [scan.listedAs, diff?.files.modified])).toEqual([
      ['edited', ['commands/tidy.md']],
      ['fresh', undefined],
    ]);
    expect([unchanged, removed]).toEqual([['same'], ['gone']]);
  });

  it.each([
    ['gate', 'text', '{+minutes+}', '4 packets: 2 accept, 1 removed, 1 unchanged.'],
    ['gate', 'markdown', '{+minutes+}', '| `gone` | removed |  |'],
    ['gate', 'html', '<ins>minutes</ins>', '<td>removed</td>'],
    ['diff', 'text', '{+minutes+}', '4 packets: 1 changed, 1 added, 1 removed, 1 unchanged.'],
    ['diff', 'markdown', '{+minutes+}', '| `fresh` | added | 2 files |'],
    ['diff', 'html', '<ins>minutes</ins>', '<td>added</td>'],
  ])('%s in %s shows the changed words and the policy, and ends with a table', (command, format, words, ending) => {
    const { status, stdout } = skillwax([command, folder, '--since', id, '--policy', policy, '--format', format]);
    expect([status, stdout.includes(words)]).toEqual([0, true]);
    expect(stdout).toMatch(/the policy \S+house\.yaml/);
    expect(stdout.slice(stdout.indexOf(words))).toContain(ending);
  });

  it("are gated where only a plugin's listed text differs", async () => {
    const described = (description) =>
      writeFiles(scratch(), { ...marketplace({ name: 'a', source: './a', description }), ...plugin('a', 'a') });
    const { codes } = await gated([described('MARK-WARN')], { previous: described('Notes.') });
    expect(codes).toEqual([['needs-review']]);
  });

  it('name a commit that is not there', async () => {
    await expect(gated([folder], { since: 'nowhere' })).rejects.toThrow('has no commit "nowhere"');
  });

  it.skipIf(process.platform === 'win32')('are gated by the Action', () => {
    const RUNNER_TEMP = writeFiles(scratch(), { output: '', summary: '' });
    const files = { GITHUB_OUTPUT: join(RUNNER_TEMP, 'output'), GITHUB_STEP_SUMMARY: join(RUNNER_TEMP, 'summary') };
    const inputs = { INPUT_COMMAND: 'gate', INPUT_SINCE: id };
    const env = { ...process.env, ...files, ...inputs, RUNNER_TEMP, GITHUB_ACTION_PATH: packageFile() };
    expect(spawnSync('bash', [packageFile('action/scan.sh')], { cwd: folder, env }).status).toBe(0);
    expect(readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8')).toContain('2 accept, 1 removed, 1 unchanged');
  });
});

describe('gate', () => {
  it('gives one decision a line, in order, and fails if any is not accepted', () => {
    const targets = ['MARK-WARN', 'Plain.', 'MARK-BLOCK'].map((text) => writeSkill({ 'a.md': text }));
    const { status, stdout } = skillwax(['gate', ...targets, '--rules', ...rules, '--format', 'jsonl']);
    const decisions = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).decision);
    expect([status, decisions]).toEqual([1, ['review', 'accept', 'reject']]);
  });

  it('sends a changed script to review, though its hook was accepted', async () => {
    const version = (text) =>
      join(
        writeFiles(scratch(), { ...plugin('kit', 'kit', hookOf('sh $CLAUDE_PLUGIN_ROOT/a.sh')), 'kit/a.sh': text }),
        'kit',
      );
    const [previous, allowlist] = [version('echo one\n'), newAllowlist()];
    await accept([previous], { all: true, reason: 'Read.', allowlist });
    const codesOf = async (text) => (await gated([version(text)], { previous, allowlist: [allowlist] })).codes;
    expect([await codesOf('echo one\n'), await codesOf('echo two\n')]).toEqual([[[]], [['changed-unasked']]]);
  });

  it('takes a link inside a packet as a copy, and no other', async () => {
    const { codes } = await gated(['SKILL.md', '../x'].map((link) => writeSkill({ 'AGENTS.md': { link } })));
    expect(codes).toEqual([[], ['blocked', 'no-fingerprint']]);
  });

  it('does not accept an upload for the one skill inside it', async () => {
    const { results } = await gated([writeFiles(scratch(), { 'notes/SKILL.md': skillMd(), 'stray.sh': 'echo' })]);
    expect(results.map(({ scan, decision }) => [scan.fileCount, decision])).toEqual([[2, 'reject']]);
  });

  it('countersigns what it accepts, into a folder of archives or in place', async () => {
    const screener = await newKey('Example Market', { roles: ['screener'] });
    const root = writeFiles(scratch(), { ...market('a', 'b'), 'plugins/b/x.md': 'MARK-WARN' });
    const out = join(scratch(), 'listed/');
    for (const where of [['--out', out], ['--in-place']]) {
      expect(skillwax(['gate', root, '--rules', ...rules, '--key', screener.keyFile, ...where]).status).toBe(1);
    }
    expect(readdirSync(out)).toEqual(['a.skill']);
    const targets = [join(out, 'a.skill'), join(root, 'plugins/a'), join(root, 'plugins/b')];
    const { results } = await gated(targets, { screenerKey: [screener.pubFile] });
    expect(results.map(({ verification }) => verification.screening.state)).toEqual(['screened', 'screened', 'none']);
  });
});

describe('accept', () => {
  const marked = (text) => ({
    ...market('a', 'b', 'c'),
    'plugins/a/x.md': text,
    'plugins/b/y.md': 'B MARK-WARN',
    'plugins/c/y.md': 'B MARK-WARN',
  });

  it('asks once for each file, and records who accepted what', async () => {
    const [root, allowlist, asked] = [writeFiles(scratch(), marked('MARK-WARN')), newAllowlist(), []];
    const ask = async ({ path }) => (asked.push(path) && path === 'y.md' ? 'A sample.' : null);
    const { left } = await accept([root], { rules, allowlist, reviewer: 'kim' }, ask);
    expect([asked, left.map(({ path }) => path)]).toEqual([['x.md', 'y.md'], ['x.md']]);
    expect(parse(readFileSync(allowlist, 'utf8')).entries).toMatchObject([
      { rule: 'test.warn', path: 'y.md', packet: 'b', reviewer: 'kim', date: expect.stringMatching(/^\d{4}-/) },
    ]);
    expect((await gated([root], { allowlist: [allowlist] })).codes).toEqual([['needs-review'], [], []]);
  });

  it.each([
    ['the same line', (line) => `New.\n${line}`, 1],
    ['a line changed past its excerpt', (line) => `${line}!`, 0],
    ['a further line', (line) => `${line}\nMARK-WARN too`, 0],
  ])('reopens when the file changes, and takes again %s: %i', async (_, edit, taken) => {
    const line = `MARK-WARN ${'word '.repeat(60)}end`;
    const [root, allowlist] = [writeFiles(scratch(), marked(line)), newAllowlist()];
    await accept([root], { rules, allowlist, all: true, reason: 'A sample.' });
    writeFiles(root, marked(edit(line)));
    const [{ scan }] = (await gated([root], { allowlist: [allowlist] })).results;
    expect(scan.findings[0]).toMatchObject({ allowed: null, acceptedBefore: { reason: 'A sample.', path: 'x.md' } });
    expect((await accept([root], { rules, allowlist, again: true })).taken).toHaveLength(taken);
  });

  it('accepts nothing unasked without a terminal', () => {
    const folder = scratch();
    const flags = ['--rules', ...rules, '--reason', 'x', '--allowlist', join(folder, 'a.yaml')];
    const { status, stderr } = skillwax(['accept', writeSkill({ 'a.md': 'MARK-WARN' }), ...flags]);
    expect([status, readdirSync(folder)]).toEqual([1, []]);
    expect(stderr).toContain('--all');
  });
});

describe('a signed folder whose entry declares components', () => {
  async function signedMarket() {
    const entry = { name: 'kit', source: './kit', commands: ['./commands/tidy.md'] };
    const [root, key] = [writeFiles(scratch(), { ...marketplace(entry), ...plugin('kit', 'kit') }), await newKey()];
    await signFolder(join(root, 'kit'), key);
    return { root, key };
  }

  it('counts as unsigned, and so does its countersigned copy', async () => {
    const [{ root }, { signer }, out] = [await signedMarket(), await newKey(), join(scratch(), 'kit.skill')];
    const [listed] = (await gated([root], { signer, out })).results;
    expect(listed).toMatchObject({ decision: 'accept', verification: { state: 'unsigned', signer: null } });
    expect(listed.verification.notices[0]).toContain('marketplace entry');
    const [copy] = (await gated([out])).results;
    expect([copy.verification.state, copy.fingerprint]).toEqual(['unsigned', listed.fingerprint]);
  });

  it('is rejected when the folder has changed', async () => {
    const { root } = await signedMarket();
    writeFiles(root, { 'kit/commands/tidy.md': 'Other words.' });
    expect((await gated([root])).codes).toEqual([['changed']]);
  });

  it('is rejected when the key is revoked', async () => {
    const { root, key } = await signedMarket();
    const file = serialiseTrustFile({ identities: [], revoked: { keys: [key.keyId], fingerprints: [] } });
    const trust = [join(writeFiles(scratch(), { 'trust.json': file }), 'trust.json')];
    expect((await gated([root], { trust })).codes[0]).toContain('revoked');
  });
});
