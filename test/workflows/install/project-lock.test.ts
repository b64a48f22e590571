import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { parseProjectLock, serialiseProjectLock } from '../../../src/node/stores/lock/project-format.ts';
import { readLock } from '../../../src/node/stores/lock/store.ts';
import { updateTrustStore } from '../../../src/node/stores/trust/store.ts';
import { list } from '../../../src/workflows/install/list.ts';
import { skillwax } from '../../support/cli.ts';
import { becomeNewUser, contentsOf, release, withHiddenText } from '../../support/install.ts';
import { newKey, signedFiles } from '../../support/keys.ts';
import { packetOf, scratch, skillMd, writeFiles } from '../../support/packets.ts';
import { repository } from '../../support/repository.ts';
import { run } from '../../support/workflows.ts';

const [key, other] = [await newKey(), await newKey('Someone Else')];
const allowUnsigned = true;
const named = (name) => ({ 'SKILL.md': skillMd('Hi.\n', { name }) });
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));

let [project, lock, skills, notes] = [];
function enter(folder) {
  project = folder;
  lock = join(project, 'skillwax.lock');
  skills = join(project, '.claude/skills');
  notes = join(skills, 'notes');
}
beforeEach(() => enter(becomeNewUser().project));

/** Another person's clone, elsewhere, with the skills or with the lock alone. */
function clone({ withSkills = false } = {}) {
  const from = project;
  enter(becomeNewUser().project);
  cpSync(withSkills ? from : join(from, 'skillwax.lock'), withSkills ? project : lock, { recursive: true });
}
const add = (target, options) => run.install(target, { to: [skills], lock, allowUnsigned, ...options });
const entries = () => JSON.parse(readFileSync(lock, 'utf8')).skills;
const writeLock = (listed) => writeFileSync(lock, JSON.stringify({ version: 1, skills: listed }));
const entryOf = (files, more) => ({ fingerprint: packetOf(files).fingerprint, how: 'installed', ...more });
async function faults() {
  const { packets, missing } = await run.audit([], { lock });
  return [...packets.filter(({ problems }) => problems.length > 0).map(({ lockState }) => lockState), ...missing];
}

test('records relative paths in order, and a fresh clone gets the locked commit', async () => {
  const signed = signedFiles(release(1), key);
  const { url, id, commit } = repository(under('skills/notes', signed));
  await add(url, { key: [key.pubFile] });
  await add(writeFiles(join(project, 'vendor/a'), named('a')));
  expect(Object.entries(entries())).toEqual([
    ['.claude/skills/a', entryOf(named('a'), { source: 'vendor/a', commit: null, signer: null })],
    [
      '.claude/skills/notes',
      entryOf(signed, {
        source: url,
        skill: 'skills/notes',
        ref: 'HEAD',
        commit: id,
        signer: key.keyId,
        signedAt: '2025-03-01T12:00:00Z',
      }),
    ],
  ]);
  const [before, installed] = [readFileSync(lock, 'utf8'), contentsOf(skills)];
  commit({ 'skills/notes/later.md': 'x' });

  clone();
  writeFiles(join(project, 'vendor/a'), named('a'));
  expect(await faults()).toEqual(['.claude/skills/a', '.claude/skills/notes']);
  expect((await run.restore({ lock })).said).toEqual(['refused unsigned', 'refused unknown-signer']);
  expect((await run.restore({ lock, allowUnsigned })).said).toEqual(['installed', 'installed']);
  expect([contentsOf(skills), readFileSync(lock, 'utf8'), await faults()]).toEqual([installed, before, []]);
  expect((await run.restore({ lock })).said).toEqual(['up-to-date', 'up-to-date']);
  expect(await list({ lock })).toMatchObject([{ name: 'a' }, { source: url, commit: id, state: 'unchanged' }]);
  expect((await run.audit([], { lock })).packets[1]).toMatchObject({ source: url, commit: id });
});

describe('audit in a clone', () => {
  beforeEach(async () => {
    await add(writeFiles(scratch(), signedFiles(release(1), key)));
    clone({ withSkills: true });
  });

  test.each([
    ['nothing', () => {}, []],
    [
      'an edit under another signature',
      () => writeFiles(notes, signedFiles(release(1, { 'a.md': 'x' }), other)),
      ['changed'],
    ],
    ['a deleted SKILL.md', () => rmSync(join(notes, 'SKILL.md')), ['changed']],
    ['a stripped signature', () => rmSync(join(notes, 'skill.oms.sig')), ['other-signer']],
    ['a deleted skill', () => rmSync(notes, { recursive: true }), ['.claude/skills/notes']],
    [
      "a skill in another agent's folder",
      () => writeFiles(join(project, '.agents/skills/b'), named('b')),
      ['unlisted'],
    ],
    [
      "a skill in a subfolder's agent folder",
      () => writeFiles(project, { ...under('web/.agents/skills/b', named('b')), ...under('web/skills/c', named('c')) }),
      ['unlisted'],
    ],
    ['a command', () => writeFiles(project, { '.claude/commands/go.md': 'Go.\n' }), ['unlisted']],
    [
      'a link to a listed skill',
      () => writeFiles(project, { '.agents/skills/notes': { link: '../../.claude/skills/notes' } }),
      [],
    ],
    ["a skill of the user's own", () => writeFiles(join(process.env.HOME, '.claude/skills/b'), named('b')), []],
  ])('after %s', async (_what, change, expected) => {
    change();
    expect(await faults()).toEqual(expected);
  });

  test('exits 1 and names the remedy, and 2 without its lock', () => {
    const audit = (file) => skillwax(['audit', '--lock', file], { cwd: project });
    expect(audit('skillwax.lock').status).toBe(0);
    rmSync(notes, { recursive: true });
    expect(audit('skillwax.lock')).toMatchObject({ status: 1, stdout: expect.stringContaining('install --lock') });
    expect(audit('mistyped.lock')).toMatchObject({ status: 2, stderr: expect.stringContaining('no such file') });
  });
});

describe('only adds demands', () => {
  test('it clears no finding, fetched or committed, and names no trusted key', async () => {
    const files = signedFiles(withHiddenText(), key);
    writeLock({ '.claude/skills/notes': entryOf(files, { source: writeFiles(scratch(), files), signer: key.keyId }) });
    expect((await run.restore({ lock, acceptWarnings: true })).said).toEqual(['refused unknown-signer blocked']);
    writeFiles(notes, files);
    expect((await run.restore({ lock })).said).toEqual(['refused blocked']);
    expect([await faults(), readLock().skills]).toEqual([['as-locked'], []]);
  });

  test('a source that gives other files, or another signer, is refused whatever the flags', async () => {
    const source = writeFiles(scratch(), signedFiles(release(1), other));
    const flags = { lock, allowUnsigned, allowSignerChange: true, discardEdits: true };
    for (const entry of [entryOf(release(2), { source }), entryOf(release(1), { source, signer: key.keyId })]) {
      writeLock({ '.claude/skills/notes': entry });
      expect((await run.restore(flags)).said).toEqual(['refused not-as-locked']);
    }
  });

  test('a folder that is no skill is not scanned on its word', async () => {
    writeLock({
      '.claude/skills/notes': entryOf(release(1), { source: writeFiles(scratch(), { 'diary.md': 'Mine.\n' }) }),
    });
    for (const [result] of [await run.restore({ lock }), await run.update([], { lock })])
      expect(result).toMatchObject({ scan: null, error: { message: expect.stringContaining('holds no skill') } });
  });

  test("an update in a fresh clone is held to the lock's signer", async () => {
    const source = writeFiles(scratch(), signedFiles(release(1), key));
    await add(source);
    clone();
    writeLock({ '.claude/skills/notes': { ...entries()['.claude/skills/notes'], source } });
    writeFiles(source, signedFiles(release(1, { 'a.md': 'x' }), other));
    expect((await run.update([], { lock, allowUnsigned })).said).toEqual(['refused signer-changed']);
  });

  test.each(['../notes', '/tmp/notes', 'a/../../notes', '.git/hooks', '.GIT./hooks', 'C:/notes', '..\\notes', ''])(
    'the path "%s" is refused',
    async (path) => {
      writeLock({ [path]: entryOf(release(1), { source: writeFiles(scratch(), release(1)) }) });
      await expect(run.restore({ lock, allowUnsigned })).rejects.toThrow('not a plain path inside');
    },
  );

  test.each([() => scratch(), () => '../.git'])('a link does not carry a write or a removal out', async (target) => {
    writeFiles(project, { '.claude/skills': { link: target() } });
    writeLock({ '.claude/skills/notes': entryOf(release(1), { source: writeFiles(scratch(), release(1)) }) });
    await expect(run.restore({ lock, allowUnsigned })).rejects.toThrow('is not inside');
    expect(existsSync(notes)).toBe(false);
    writeFiles(notes, release(1));
    expect((await run.remove(['notes'], { lock, yes: true })).said).toEqual([expect.stringContaining('is not inside')]);
    expect(contentsOf(notes)).toEqual(release(1));
  });

  test.each(['.husky/_', '.claude/agents', 'node_modules/notes', 'skills/.hidden/notes'])(
    'it cannot have files written at %s, unless the user names the folder',
    async (path) => {
      writeLock({ [path]: entryOf(release(1), { source: writeFiles(scratch(), release(1)) }) });
      for (const { said } of [
        await run.restore({ lock, allowUnsigned }),
        await run.update([], { lock, allowUnsigned }),
      ])
        expect(said).toEqual([expect.stringContaining('other tools may run')]);
      expect(existsSync(join(project, path))).toBe(false);
      await expect(run.restore({ lock, to: [skills] })).rejects.toThrow('lists no skill in that folder');
      expect((await run.restore({ lock, allowUnsigned, to: [join(project, path, '..')] })).said).toEqual(['installed']);
    },
  );

  test('a folder name that no skill may have fails the restore', async () => {
    writeLock({ '.claude': entryOf(release(1), { source: writeFiles(scratch(), release(1)) }) });
    expect((await run.restore({ lock, allowUnsigned })).said).toEqual([expect.stringContaining('starts with "."')]);
  });

  test('a listed link to a private folder puts nothing of it in a report', async () => {
    writeFiles(project, { '.claude/skills/notes': { link: writeFiles(scratch(), { 'diary.md': 'Mine.\n' }) } });
    writeLock({ '.claude/skills/notes': entryOf(release(1), { source: writeFiles(scratch(), release(1)) }) });
    const [audited, restored] = [await run.audit([], { lock }), await run.restore({ lock, allowUnsigned })];
    expect([audited.missing, restored.said]).toEqual([['.claude/skills/notes'], ['refused local-edits']]);
    expect(JSON.stringify([audited, restored])).not.toContain('diary');
  });

  test('a place outside the project, or a lock that links out, is refused before anything is written', async () => {
    const [source, outside] = [writeFiles(scratch(), release(1)), scratch()];
    await expect(add(source, { to: [outside] })).rejects.toThrow('is not inside');
    writeFiles(project, { 'skillwax.lock': { link: join(outside, 'x') } });
    await expect(add(source)).rejects.toThrow('leads out of its project');
    expect([contentsOf(outside), contentsOf(skills)]).toEqual([{}, null]);
  });
});

test('a restore keeps edits unless told, and cannot bring back a skill with no source', async () => {
  await add(writeFiles(join(project, 'vendor'), release(1)));
  await run.approve(writeFiles(join(skills, 'own'), named('own')), { lock });
  clone({ withSkills: true });
  for (const name of ['notes', 'own']) writeFiles(join(skills, name), { 'mine.md': 'Mine.\n' });
  expect((await run.restore({ lock, allowUnsigned })).said).toEqual(['refused local-edits', 'refused no-source']);
  await run.restore({ lock, allowUnsigned, discardEdits: true });
  expect(contentsOf(notes)).toEqual(release(1));
});

test("a restore after a pull brings the user's own record up to date", async () => {
  const source = writeFiles(scratch(), release(1));
  await add(source);
  for (const folder of [source, notes]) writeFiles(folder, { 'new.md': 'New.\n' });
  writeLock({ '.claude/skills/notes': entryOf(release(1, { 'new.md': 'New.\n' }), { source }) });
  expect(await faults()).toEqual(['as-locked']);
  expect([(await run.restore({ lock, allowUnsigned })).said, await faults()]).toEqual([['installed'], []]);
});

test('update and remove work from the lock alone, and record there', async () => {
  const { url, commit } = repository(release(1));
  await add(url);
  clone({ withSkills: true });
  const id = commit({ 'more.md': 'More.\n' });
  expect((await run.update(['notes'], { lock, allowUnsigned })).said).toEqual(['installed']);
  expect([entries()['.claude/skills/notes'].commit, await faults()]).toEqual([id, []]);
  clone({ withSkills: true });
  expect((await run.remove(['notes'], { lock })).said).toEqual(['removed']);
  expect([entries(), contentsOf(skills)]).toEqual([{}, {}]);
});

test('approve adopts what `npx skills` installed, and an update then pins its commit', async () => {
  const { url, id } = repository(under('skills/notes', release(1)));
  const recorded = (more) => ({ source: 'o/r', sourceType: 'github', computedHash: '', ...more });
  writeFiles(project, {
    ...under('.agents/skills/notes', release(1)),
    ...under('.agents/skills/b', named('b')),
    '.claude/skills/notes': { link: '../../.agents/skills/notes' },
    'skills-lock.json': JSON.stringify({
      version: 1,
      skills: {
        b: recorded({ ref: 'v2' }),
        notes: recorded({ source: url, sourceType: 'git', skillPath: 'skills/notes/SKILL.md' }),
      },
    }),
  });
  const { said } = await run.approve([notes, join(project, 'none'), join(project, '.agents/skills/b')], { lock });
  expect(said).toEqual(['approved', expect.stringContaining('failed cannot read'), 'approved']);
  expect(entries()).toMatchObject({
    '.agents/skills/b': { source: 'https://github.com/o/r', skill: 'b', ref: 'v2', commit: null },
    '.agents/skills/notes': { source: url, skill: 'skills/notes', how: 'approved' },
  });
  expect([await faults(), (await run.update(['notes'], { lock })).said]).toEqual([[], ['up-to-date']]);
  expect(entries()['.agents/skills/notes']).toMatchObject({ commit: id, how: 'installed' });
  expect([(await run.remove(['notes'], { lock })).said, readdirSync(skills)]).toEqual([['removed', 'removed'], []]);
});

test("a teammate's approved edit is not outdated, and no update discards it unasked", async () => {
  const { url, commit } = repository(release(1));
  await add(url);
  await run.approve(writeFiles(notes, { 'ours.md': 'Ours.\n' }), { lock });
  clone({ withSkills: true });
  expect([await faults(), (await run.update([], { lock })).said]).toEqual([[], ['up-to-date']]);
  commit({ 'more.md': 'More.\n' });
  expect((await run.update([], { lock, allowUnsigned })).said).toEqual(['refused local-edits']);
});

test("a revocation reaches the lock's signer in a clone", async () => {
  const source = writeFiles(join(project, 'vendor'), signedFiles(release(1), key));
  await add(source);
  clone({ withSkills: true });
  await updateTrustStore((trust) => ({ ...trust, revoked: { ...trust.revoked, keys: [key.keyId] } }));
  expect((await run.audit([], { lock })).packets).toMatchObject([{ problems: ['revoked'] }]);
  writeFiles(join(project, 'vendor'), signedFiles(release(1, { 'a.md': 'x' }), key));
  expect((await run.update([], { lock, allowUnsigned })).said).toEqual(['refused revoked']);
});

test('update does not call a withdrawn release up to date', async () => {
  await add(writeFiles(scratch(), release(1)));
  const fingerprints = [packetOf(release(1)).fingerprint];
  await updateTrustStore((trust) => ({ ...trust, revoked: { ...trust.revoked, fingerprints } }));
  expect((await run.update([], { lock })).said).toEqual(['refused revoked']);
});

test('a command needs no frontmatter, and a lone SKILL.md does', async () => {
  writeFiles(project, { '.claude/commands/go.md': 'Go.\n', '.claude/skills/SKILL.md': 'Go.\n' });
  const [{ scan }] = await run.approve(join(project, '.claude/commands/go.md'), { lock });
  expect(scan.verdict).toBe('nothing-known-found');
  const { packets } = await run.audit([], { lock });
  expect(packets.map(({ verdict }) => verdict)).toEqual(['blocked', 'nothing-known-found']);
});

test('--project alone keeps to the project, and an address is never read from its folders', async () => {
  const own = join(process.env.HOME, '.claude/skills');
  await run.install(writeFiles(scratch(), release(1)), { to: [own, skills], allowUnsigned });
  expect(skillwax(['remove', 'notes', '--project'], { cwd: project }).status).toBe(0);
  expect([existsSync(notes), existsSync(join(own, 'notes'))]).toEqual([false, true]);

  writeFiles(join(project, 'http:/example.invalid/notes'), release(1));
  const typed = ['install', 'http://example.invalid/notes', '--to', skills, '--allow-unsigned'];
  expect(skillwax(typed, { cwd: project })).toMatchObject({ status: 2, stderr: expect.stringContaining('plain http') });
});

test('branches that add skills merge, and a restore mends the conflict of neighbours', async () => {
  const { folder, git, commit } = repository({ 'README.md': 'x' });
  enter(folder);
  const branchWith = async (name, from) => {
    git('checkout', '-qB', name, from);
    await add(writeFiles(join(project, 'vendor', name), named(name)));
    commit({});
  };
  await branchWith('m', 'main');
  for (const name of ['a', 'y', 'z']) await branchWith(name, 'm');
  git('merge', '-q', 'a');
  expect(() => git('merge', '-q', 'y')).toThrow();
  await expect(faults()).rejects.toThrow('merge conflict');
  await run.restore({ lock });
  expect([Object.keys(entries()).map((path) => path.at(-1)), await faults()]).toEqual([['a', 'm', 'y', 'z'], []]);
});

describe('the file', () => {
  const SAMPLE = readFileSync(new URL('../../fixtures/v1/skillwax.lock', import.meta.url), 'utf8');

  test('of version 1 is written back as it was read, also after an editor on Windows', async () => {
    expect(serialiseProjectLock(parseProjectLock(SAMPLE, project), project)).toBe(SAMPLE);
    writeFileSync(lock, `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(await list({ lock })).toMatchObject([
      { name: 'notes', release: '1.2.0' },
      { name: 'own', source: null },
    ]);
  });

  test.each([
    ['', 'it is empty'],
    [SAMPLE.slice(0, 90), 'not valid JSON'],
    [SAMPLE.replace('"version": 1', '"version": 2'), 'it is version 2'],
    [SAMPLE.replace('"signer"', '"singer"'), '"singer" is missing, damaged or unknown'],
    ['{"version":1,"skills":{"a":{"source":"o/r","sourceType":"github","computedHash":""}}}', 'npx skills'],
  ])('that is damaged is an error, and is left as it is', async (text, cause) => {
    writeFileSync(lock, text);
    await expect(add(writeFiles(scratch(), release(1)))).rejects.toThrow(cause);
    expect([readFileSync(lock, 'utf8'), contentsOf(skills)]).toEqual([text, null]);
  });
});
