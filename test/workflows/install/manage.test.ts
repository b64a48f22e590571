import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { readLock, writeLock } from '../../../src/node/stores/lock/store.ts';
import { list } from '../../../src/workflows/install/list.ts';
import { skillwax } from '../../support/cli.ts';
import { becomeNewUser, contentsOf, release, withHiddenText } from '../../support/install.ts';
import { newKey, signedFiles } from '../../support/keys.ts';
import { scratch, skillMd, writeFiles } from '../../support/packets.ts';
import { repository } from '../../support/repository.ts';
import { run } from '../../support/workflows.ts';

const [key, other] = [await newKey(), await newKey('Someone Else')];
const [allowUnsigned, acceptWarnings] = [true, true];
const named = (name, body = 'Hi.\n') => skillMd(body, { name });
const folderOf = (files) => writeFiles(join(scratch(), 'notes'), files);

let user = becomeNewUser();
beforeEach(() => {
  user = becomeNewUser();
});
const add = (targets, options) => run.install(targets, { to: [user.skills], allowUnsigned, ...options });

describe('install of many', () => {
  const source = writeFiles(scratch(), {
    'a/SKILL.md': named('a'),
    'b/SKILL.md': named('b'),
    'c/SKILL.md': named('c'),
  });

  test('takes each --skill for each --agent, and asks about a packet once', async () => {
    const asked = [];
    const ask = async (question) => asked.push(question) > 0;
    const options = { skill: ['a', 'b', './a'], agent: ['claude-code', 'codex', 'claude'], ask };
    expect((await run.install(source, options)).said).toEqual(Array(4).fill('installed'));
    for (const folder of [user.skills, join(user.home, '.agents/skills')])
      expect(Object.keys(contentsOf(folder))).toEqual(['a/SKILL.md', 'b/SKILL.md']);
    expect(asked).toHaveLength(2);
  });

  test('goes on after a failure, exits with the gravest, and reports each in JSON', () => {
    const targets = ['missing', folderOf(withHiddenText()), source];
    const { status, json } = skillwax([
      'install',
      ...targets,
      '--all',
      '--to',
      user.skills,
      '--allow-unsigned',
      '--accept-warnings',
      '--format=json',
    ]);
    expect([status, json().packets]).toMatchObject([
      2,
      [
        { target: 'missing', installed: false, error: { code: 'not-found' } },
        { outcome: 'refused', refusals: [{ code: 'blocked', flag: null }] },
        ...['a', 'b', 'c'].map((name) => ({ installed: true, source: join(source, name) })),
      ],
    ]);
  });

  test('does not let one target replace another of the same name', async () => {
    const { said } = await add([folderOf(release(1)), folderOf(release(2))]);
    expect([said, contentsOf(user.notes)]).toEqual([['installed', expect.stringContaining('both belong')], release(1)]);
  });

  test('writes a link inside the packet as a scanned copy', async () => {
    const [{ notices }] = await add(folderOf(release(1, { 'AGENTS.md': { link: 'docs/v1.md' } })));
    expect([notices, contentsOf(user.notes)]).toEqual([
      [expect.stringContaining('AGENTS.md')],
      release(1, { 'AGENTS.md': 'Hi.\n' }),
    ]);
    const { url } = repository({
      'x.md': withHiddenText()['SKILL.md'],
      'a/SKILL.md': named('a'),
      'a/x.md': { link: '../x.md' },
    });
    expect((await add(url, { acceptWarnings })).said).toEqual(['refused blocked']);
  });
});

describe('a marketplace', () => {
  const plugins = [
    { name: 'kit', source: './plugins/tools', strict: false },
    { name: 'a', source: './', strict: false, skills: ['./skills/a'] },
    { name: 'far', source: { source: 'url', url: 'https://example.invalid/far.git' } },
  ];
  const files = {
    '.claude-plugin/marketplace.json': JSON.stringify({ name: 'market', owner: { name: 'Example' }, plugins }),
    'plugins/tools/commands/go.md': 'Go.\n',
    'skills/a/SKILL.md': named('a'),
  };

  test.each(['', 'market/'])('in "%s" gives a plugin by its listed name, and again by its source', async (folder) => {
    const { url, commit } = repository(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [folder + path, text])),
    );
    const [{ scan }] = await add(`${url}#main:${folder}`, { skill: ['kit'], acceptWarnings });
    expect(Object.keys(contentsOf(join(user.skills, 'kit'))).sort()).toEqual([
      '.claude-plugin/plugin.json',
      'commands/go.md',
    ]);
    expect((await add(scan.target, { dryRun: true, acceptWarnings }))[0].scan.fingerprint).toBe(scan.fingerprint);
    expect((await run.update([])).said).toEqual(['up-to-date']);
    commit({ [`${folder}plugins/tools/commands/more.md`]: 'More.\n' });
    expect((await run.update([], { allowUnsigned, acceptWarnings }))[0].diff.files.added).toEqual(['commands/more.md']);
  });

  test('gives a skill before a plugin of its name, unless the plugin is asked for', async () => {
    const source = writeFiles(scratch(), files);
    await add(source, { skill: ['a'] });
    expect(Object.keys(contentsOf(user.skills))).toEqual(['a/SKILL.md']);
    await add(source, { skill: ['plugin:a'], acceptWarnings });
    expect(Object.keys(contentsOf(user.skills))).toContain('a/skills/a/SKILL.md');
    expect((await run.update([])).said).toEqual(['up-to-date']);
  });

  test('lists its plugins, and --all names the one that lies elsewhere', async () => {
    const source = writeFiles(scratch(), { ...files, 'skills/b/SKILL.md': named('b') });
    expect((await add(source)).said).toEqual([expect.stringMatching(/lists 3 plugins.*\nkit\na\nfar$/)]);
    const { said } = await add(source, { all: true, acceptWarnings });
    expect(said).toEqual(['installed', 'installed', expect.stringContaining('example.invalid/far.git'), 'installed']);
  });

  test('says to download a plugin that has no address to give', async () => {
    const listing = { name: 'market', plugins: [{ name: 'far', source: { source: 'npm', package: 'far' } }] };
    const source = writeFiles(scratch(), { '.claude-plugin/marketplace.json': JSON.stringify(listing) });
    expect((await add(source, { skill: ['far'] })).said).toEqual([expect.stringContaining('Download it yourself')]);
  });
});

describe('a skill of the same name', () => {
  test('from another repository needs consent, though a stranger has signed it', async () => {
    const first = repository(release(1));
    await add(first.url);
    for (const files of [release(2), signedFiles(release(2), other)])
      expect((await add(repository(files).url)).said).toEqual(['refused source-changed']);
    first.commit({ 'more.md': 'More.\n' });
    expect((await add(`${first.url}/#main`)).said).toEqual(['installed']);
    expect((await add(repository(release(2)).url, { allowSourceChange: true })).said).toEqual(['installed']);
  });

  test('from a local file is named, and one under the pinned key may move', async () => {
    const { url } = repository(release(1));
    await add(url);
    const [{ outcome, notices }] = await add(folderOf(signedFiles(release(2), key)), { key: [key.pubFile] });
    expect([outcome, notices]).toEqual(['installed', [expect.stringContaining(url)]]);
    expect((await add(repository(signedFiles(release(3), key)).url)).said).toEqual(['installed']);
  });

  test('is ordered by release, also under an entry that records none', async () => {
    const signed = (version, month) =>
      folderOf(
        signedFiles({ 'SKILL.md': skillMd('Hi.\n', { extra: `metadata:\n  version: "${version}"\n` }) }, key, {
          version,
          signedAt: new Date(Date.UTC(2025, month)),
        }),
      );
    await add(signed('2.0.0', 1));
    const lock = readLock();
    delete lock.skills[0].pin.version;
    writeLock(lock);
    expect((await add(signed('1.0.0', 2))).said).toEqual(['refused rollback']);
    await add(signed('1.0.0', 2), { allowRollback: true });
    expect((await add(signed('2.0.0', 1))).said).toEqual(['installed']);
  });
});

describe('update', () => {
  test('shows what is outdated, follows the ref that was asked for, and keeps the guards', async () => {
    const { url, git, commit, id } = repository({
      'a/SKILL.md': named('a'),
      'b/SKILL.md': named('b'),
      'c/SKILL.md': named('c'),
    });
    git('tag', 'v1');
    await add(url, { skill: ['a', 'b'] });
    await add(`${url}#v1`, { skill: ['c'] });
    const next = commit({ 'a/new.md': 'New.\n', 'c/new.md': 'New.\n' });
    const dry = await run.update([], { dryRun: true });
    expect([dry.said, dry[0].diff.files.added]).toEqual([
      ['outdated unsigned', 'up-to-date', 'up-to-date'],
      ['new.md'],
    ]);
    expect((await run.update(['a'])).said).toEqual(['refused unsigned']);
    expect((await run.update(['a', 'x'], { allowUnsigned })).said).toEqual([
      expect.stringContaining('not in the lock'),
      'installed',
    ]);
    expect((await list({})).map((skill) => skill.commit)).toEqual([next, id, id]);

    commit({ 'a/SKILL.md': withHiddenText('a')['SKILL.md'], 'b/SKILL.md': named('c') });
    const { said } = await run.update(['a', 'b'], { allowUnsigned, acceptWarnings, dryRun: true });
    expect(said).toEqual(['refused blocked', 'refused renamed']);
  });

  test('skips a deleted skill and one with no source, and goes on when a source is gone', async () => {
    const source = writeFiles(scratch(), { 'a/SKILL.md': named('a'), 'b/SKILL.md': named('b') });
    await add(source, { all: true });
    await run.approve(writeFiles(user.notes, release(1)));
    for (const gone of [join(source, 'a'), join(user.skills, 'b')]) rmSync(gone, { recursive: true });
    expect((await run.update([])).said).toEqual([expect.stringContaining('failed cannot read'), 'skipped', 'skipped']);
    expect((await run.update(['notes'])).said).toEqual([expect.stringContaining('No source is recorded')]);
  });

  describe('with files that the user added', () => {
    let source = '';
    const publish = (more) => writeFiles(source, signedFiles(release(1, more), key));
    beforeEach(async () => {
      source = scratch();
      await add(publish(), { key: [key.pubFile] });
      writeFiles(user.notes, { 'mine.md': 'Mine.\n' });
    });

    test('keeps them if asked to, each time, and audit passes', async () => {
      expect((await run.update([])).said).toEqual(['up-to-date']);
      for (const text of ['One.\n', 'Two.\n']) {
        publish({ 'new.md': text });
        expect((await run.update([])).said).toEqual(['refused local-edits']);
        expect((await run.update([], { keepAdded: true })).said).toEqual(['installed']);
        expect(contentsOf(user.notes)).toMatchObject({ 'mine.md': 'Mine.\n', 'new.md': text });
        expect((await run.audit([user.skills])).packets).toMatchObject([{ problems: [] }]);
      }
    });

    test.each([
      ['an edit beside them', { 'docs/v1.md': 'Mine.\n' }, {}, 'local-edits'],
      ['a name that the release has taken', {}, { 'mine.md': 'Theirs.\n' }, 'local-edits'],
      ['the same name in another case', {}, { 'MINE.md': 'Theirs.\n' }, 'local-edits'],
      ['a block in one of them', { 'mine.md': withHiddenText()['SKILL.md'] }, {}, 'blocked'],
    ])('still stops at %s', async (_what, edits, more, code) => {
      const before = contentsOf(writeFiles(user.notes, edits));
      publish({ 'new.md': 'New.\n', ...more });
      expect([(await run.update([], { keepAdded: true, acceptWarnings })).said, contentsOf(user.notes)]).toEqual([
        [`refused ${code}`],
        before,
      ]);
    });
  });
});

test('update and approve show the changed words', async () => {
  const changed = ({ lines }) =>
    lines.map(({ text, words }) => words.map(({ start, end }) => text.slice(start, end)).join());
  const source = folderOf(release(1));
  await add(source);
  writeFiles(source, { 'SKILL.md': release(2)['SKILL.md'] });
  expect((await run.update([], { allowUnsigned }))[0].diff.changes.map(changed)).toEqual([['1', '2']]);
  for (const version of [3, 4]) {
    writeFiles(user.notes, { 'SKILL.md': release(version)['SKILL.md'] });
    expect((await run.approve(user.notes))[0].changes.map(changed)).toEqual([[`${version - 1}`, `${version}`]]);
  }
  writeFiles(user.notes, { 'docs/v1.md': 'Hi, reader.\n' });
  expect(skillwax(['approve', user.notes]).stdout).toMatch(/modified +docs\/v1.md[\s\S]*reader/);
});

describe('remove', () => {
  beforeEach(() => add(folderOf(release(1))));

  test('deletes the copy and its entry, or the entry of a copy that is gone', async () => {
    expect((await run.remove(['notes'])).said).toEqual(['removed']);
    await add(folderOf(release(1)));
    rmSync(user.notes, { recursive: true });
    expect(await list({})).toMatchObject([{ state: 'missing' }]);
    expect((await run.remove(['notes'])).said).toEqual(['forgotten']);
    expect([contentsOf(user.skills), readLock().skills]).toEqual([{}, []]);
  });

  test('deletes no edit unasked, approved or not', async () => {
    writeFiles(user.notes, { 'mine.md': 'Mine.\n' });
    expect(await list({})).toMatchObject([{ state: 'changed' }]);
    await run.approve(user.notes);
    const [{ refusals }] = await run.remove(['notes'], { ask: async () => false });
    expect(refusals).toMatchObject([{ flag: '--yes', message: expect.stringContaining('mine.md (added)') }]);
    const ask = async () => Boolean(writeFiles(user.notes, { 'later.md': 'Later.\n' }));
    expect((await run.remove(['notes'], { ask })).said).toEqual([expect.stringContaining('changed just now')]);
    expect([(await run.remove(['notes'], { yes: true })).said, existsSync(user.notes)]).toEqual([['removed'], false]);
  });

  test('needs to be told which of several places', async () => {
    await add(folderOf(release(1)), { to: [join(user.project, 'skills')] });
    expect((await run.remove(['notes'], { yes: true })).said).toEqual([expect.stringContaining('in 2 places')]);
    await run.remove(['notes'], { agent: ['claude-code'] });
    expect(await list({})).toMatchObject([{ location: join(user.project, 'skills/notes') }]);
    await run.remove([join(user.project, 'skills/notes')]);
    expect(await list({})).toEqual([]);
  });
});
