// What Windows and macOS do with paths, acted out on whichever system runs the tests.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { projectFolders } from '../../src/node/agents/agents.ts';
import { skillwaxHome } from '../../src/node/fs/home.ts';
import { keyPaths } from '../../src/node/keys/key-files.ts';
import { entryFor, readLock } from '../../src/node/stores/lock/store.ts';
import { requirePlaceForKey } from '../../src/workflows/publish/keygen.ts';
import { becomeNewUser, contentsOf, installFiles, release } from '../support/install.ts';
import { scratch, writeSkill } from '../support/packets.ts';

const allowUnsigned = true;
const actAs = (platform) => vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
function replace(name, standIn) {
  const original = fs[name];
  vi.spyOn(fs, name).mockImplementation((...args) => standIn(original, ...args));
  syncBuiltinESMExports();
}
function linkTo(target) {
  const link = join(scratch(), 'link');
  fs.symlinkSync(target, link);
  return link;
}

let user = becomeNewUser();
beforeEach(() => {
  user = becomeNewUser();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  syncBuiltinESMExports();
});

test.each(['a.md:stream', 'docs/NUL.txt', 'aux/a.md', 'a.md.', 'docs /a.md', 'what?.md'])(
  'Windows gets no file called %j',
  async (path) => {
    actAs('win32');
    expect((await installFiles(release(1, { [path]: 'Hi.\n' }), { allowUnsigned })).codes).toContain('unusable-name');
  },
);

test("a short name cannot put a file in another of the packet's folders", async () => {
  for (const name of ['mkdirSync', 'openSync']) {
    replace(name, (original, path, ...rest) => original(String(path).replace('referen~1', 'references'), ...rest));
  }
  const files = release(1, { 'references/a.md': 'A.\n', 'referen~1/b.md': 'B.\n' });
  await expect(installFiles(files, { allowUnsigned })).rejects.toThrow('already exists');
  expect(contentsOf(user.notes)).toBeNull();
});

test('an update outlasts a program that holds each file open for a moment', async () => {
  await installFiles(release(1), { allowUnsigned });
  actAs('win32');
  let calls = 0;
  replace('renameSync', (original, ...args) => {
    if (calls++ % 2 === 0) throw Object.assign(new Error('held'), { code: 'EPERM' });
    return original(...args);
  });
  await installFiles(release(2), { allowUnsigned });
  expect(contentsOf(user.notes)).toEqual(release(2));
});

test('a folder renamed in case keeps its record, where both spellings lead to it', async () => {
  await installFiles(release(1), { allowUnsigned });
  const renamed = join(user.skills, 'Notes');
  fs.renameSync(user.notes, renamed);
  if (!fs.existsSync(user.notes)) {
    expect(entryFor(readLock(), renamed)).toBeNull();
    fs.symlinkSync(renamed, user.notes);
  }
  expect(entryFor(readLock(), renamed)?.location).toBe(user.notes);
});

test.each(['linux', 'darwin', 'win32'])(
  'on %s, no empty or relative variable puts state in the working folder',
  (os) => {
    actAs(os);
    vi.stubEnv('SKILLWAX_HOME', '');
    for (const value of ['', '.']) {
      for (const name of ['HOME', 'APPDATA', 'XDG_CONFIG_HOME']) vi.stubEnv(name, value);
      expect(skillwaxHome()).toMatch(/^\/(?:\.config|Library\/Application Support|AppData\/Roaming)\/skillwax$/);
    }
  },
);

test('a home folder reached through a link is no project', () => {
  vi.stubEnv('HOME', linkTo(user.home));
  expect(projectFolders(user.skills)).toEqual([user.skills, join(user.home, '.claude')]);
});

test('a key is not made inside a skill through a link', () => {
  const scripts = join(writeSkill({ 'scripts/a.sh': 'echo hello\n' }), 'scripts');
  expect(() => requirePlaceForKey(keyPaths(join(linkTo(scripts), 'studio')))).toThrow('would ship');
});
