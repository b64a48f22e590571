import { existsSync, readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { writeArchive } from '../../../src/archive/write.ts';
import { parseAddress, shownTarget, shownUrl } from '../../../src/node/sources/address.ts';
import { packetsOf, pickFrom, withSource } from '../../../src/node/sources/read-source.ts';
import { DEFAULT_LIMITS } from '../../../src/packet/limits.ts';
import { certificate } from '../../support/certificates.ts';
import { becomeNewUser, contentsOf, release, started } from '../../support/install.ts';
import { packetOf, scratch, skillMd, writeFiles } from '../../support/packets.ts';
import { repository } from '../../support/repository.ts';

const read = (target, options = {}, limits = DEFAULT_LIMITS) =>
  withSource(target, options, limits, (source) => pickFrom(source, options.skill));
const fingerprintOf = async (target, options) => (await read(target, options)).packet.fingerprint;
const [first, second] = [1, 2].map((version) => packetOf(release(version)).fingerprint);
const MANY = {
  'README.md': 'x',
  'skills/notes/SKILL.md': release(1)['SKILL.md'],
  'skills/notes/docs/v1.md': 'Hi.\n',
  'skills/b/SKILL.md': skillMd(),
  'old/b/SKILL.md': skillMd(),
};

let user = becomeNewUser();
beforeEach(() => {
  user = becomeNewUser();
});

describe('addresses', () => {
  test.each([
    ['notes.zip', { kind: 'path' }],
    ['C:\\skills\\notes', { kind: 'path' }],
    ['https://example.invalid/a.zip?v=1', { kind: 'download' }],
    ['https://github.com/o/r/archive/main.zip', { kind: 'download' }],
    ['http://127.0.0.1:1/a.zip', { kind: 'download' }],
    ['https://github.com/o/r', { kind: 'git', ref: 'HEAD' }],
    [
      'https://example.invalid/r.git#release/v1.2',
      { kind: 'git', url: 'https://example.invalid/r.git', ref: 'release/v1.2' },
    ],
    ['git+https://example.invalid/r', { kind: 'git', url: 'https://example.invalid/r' }],
    ['git@example.invalid:o/r.git#v1', { kind: 'git', url: 'git@example.invalid:o/r.git', ref: 'v1' }],
    ['https://example.invalid/r.git#main:refs/heads/x', { ref: 'main', folder: 'refs/heads/x' }],
    ['git@example.invalid:o/r.git#:my skills/x/', { kind: 'git', ref: 'HEAD', folder: 'my skills/x' }],
    ...[
      'example.invalid/o/r/tree/main/my%20skills/x/',
      'example.invalid/o/r/blob/main/my%20skills/x/SKILL.md?plain=1#L3',
      'example.invalid/o/r/-/tree/main/my%20skills/x?ref_type=heads',
      'example.invalid/o/r/src/branch/main/my%20skills/x',
    ].map((page) => [`https://${page}`, { url: 'https://example.invalid/o/r', ref: 'main', folder: 'my skills/x' }]),
    ['https://example.invalid/o/r/blob/main/notes.zip', { kind: 'download' }],
    [`https://example.invalid/r#${'a'.repeat(40)}:x`, { kind: 'git', folder: 'x' }],
    ['git+file:///srv/r', { kind: 'git', isLocal: true }],
  ])('%s', (typed, address) => expect(parseAddress(typed)).toMatchObject(address));

  test.each([
    ['http://example.invalid/a.zip', 'plain http'],
    ['http://127.0.0.1.example.invalid/a.zip', 'plain http'],
    ['git+http://example.invalid/r.git', 'plain http'],
    ['git://example.invalid/r.git', '"git:" address'],
    ['ext::true', '"ext:" address'],
    ['git+ext::true', '"ext:" address'],
    ['ssh://-oOption/r', 'cannot start with "-"'],
    ['https://example.invalid/r.git#--upload-pack=true', 'not the name of a branch'],
    ['https://example.invalid/r.git#+main', 'not the name of a branch'],
    ['https://example.invalid/o/r/tree/--all/x', 'not the name of a branch'],
    ['https://example.invalid/r.git#refs/*', 'not the name of a branch'],
  ])('refuses %s', (typed, cause) => expect(() => parseAddress(typed)).toThrow(cause));

  test('shows no password or token', () => {
    expect(shownUrl('https://me:word@example.invalid/a.zip?sig=1#x')).toBe('https://example.invalid/a.zip');
    expect(shownTarget('git+https://me:word@example.invalid/r?sig=1#v1:a')).toBe('git+https://example.invalid/r#v1:a');
    expect(shownTarget('notes?/a#b')).toBe('notes?/a#b');
  });
});

describe('a folder of many skills', () => {
  test('needs --skill, which takes a name or a path', async () => {
    const folder = writeFiles(scratch(), MANY);
    await expect(read(folder)).rejects.toThrow('holds 3 skills. Pick one with --skill:\nold/b\nskills/b\nskills/notes');
    for (const skill of ['notes', 'skills/notes', './skills/notes/', 'skills\\notes'])
      expect(await fingerprintOf(folder, { skill })).toBe(first);
    await expect(read(folder, { skill: 'b' })).rejects.toThrow('2 skills called "b"');
    await expect(read(folder, { skill: '../x' })).rejects.toThrow('has no skill "../x"');
  });

  test('with one skill needs none, and a plugin is taken whole', async () => {
    expect(await fingerprintOf(join(writeFiles(join(scratch(), 'skills', 'notes'), release(1)), '../..'))).toBe(first);
    const plugin = writeFiles(scratch(), { ...MANY, '.claude-plugin/plugin.json': '{"name":"kit"}' });
    expect((await read(plugin)).packet.files).toHaveLength(6);
    expect(await fingerprintOf(plugin, { skill: 'notes' })).toBe(first);
  });
});

describe('git', () => {
  test('reads a branch, a tag or a commit, and never the working tree', async () => {
    const { url, folder, git, commit, id } = repository(release(1));
    git('tag', '-am', 'x', 'v1');
    git('rm', '-q', 'docs/v1.md');
    commit(release(2));
    writeFiles(folder, { 'uncommitted.md': 'x' });
    expect(await fingerprintOf(url)).toBe(second);
    expect(await fingerprintOf(`git+${url}#main`)).toBe(second);
    expect(await fingerprintOf(url, { ref: id })).toBe(first);
    expect(await read(`${url}#v1`)).toMatchObject({
      source: `${url}#${id}`,
      packet: { fingerprint: first, folderName: 'notes' },
    });
    await expect(read(`${url}#nowhere`)).rejects.toThrow("couldn't find remote ref nowhere");
    await expect(read(url, { ref: id.slice(0, 8) })).rejects.toThrow('A commit needs its full id');
    await expect(read(`${url}-not`)).rejects.toThrow('does not appear to be a git repository');
  });

  test('picks one skill of many', async () => {
    const { url, id } = repository(MANY);
    await expect(read(url)).rejects.toThrow('Pick one with --skill');
    expect(await read(url, { skill: 'notes' })).toMatchObject({
      source: `${url}#${id}:skills/notes`,
      packet: { fingerprint: first },
    });
  });

  test('reads again the source that it gives, and every packet with one fetch', async () => {
    const { url, id, commit } = repository(MANY);
    const { source } = await read(url, { skill: 'notes' });
    commit({ 'skills/notes/more.md': 'x' });
    expect(await read(source)).toMatchObject({ source, packet: { fingerprint: first } });
    await expect(read(`${url}#main:skills`)).rejects.toThrow('holds 2 skills');
    await expect(read(`${url}#main:skill`)).rejects.toThrow('has no skill in skill.');
    const folders = [];
    await withSource(url, { ref: id }, DEFAULT_LIMITS, async (opened) => {
      for (const one of await packetsOf(opened)) folders.push((await one()).source.split(':').at(-1));
    });
    expect(folders).toEqual(['old/b', 'skills/b', 'skills/notes']);
  });

  test('picks by the name that a skill or plugin declares', async () => {
    const { url, folder } = repository({
      'a/SKILL.md': skillMd('Hi.\n', { name: 'tidy-notes' }),
      'b/.claude-plugin/plugin.json': '{"name":"kit"}',
    });
    for (const target of [url, folder]) {
      expect((await read(target, { skill: 'tidy-notes' })).packet.folderName).toBe('a');
      expect((await read(target, { skill: 'kit' })).packet.folderName).toBe('b');
    }
  });

  test('copies a link to anywhere in the commit, where a working folder may not leave its packet', async () => {
    const { url, folder } = repository({
      'docs/v1.md': 'Hi.\n',
      'text.md': release(1)['SKILL.md'],
      'skills/notes/SKILL.md': { link: '../../text.md' },
      'skills/notes/docs': { link: '../../docs' },
    });
    expect(await read(url)).toMatchObject({ copiedLinks: ['SKILL.md', 'docs'], packet: { fingerprint: first } });
    expect((await read(folder)).packet.flaws).toMatchObject([{ kind: 'link' }, { kind: 'link' }]);
  });

  test('names the submodules in which a skill may be', async () => {
    const { url, git, id } = repository({ 'README.md': 'x' });
    git('update-index', '--add', '--cacheinfo', `160000,${id},skills/notes`);
    git('commit', '-qm', 'x');
    for (const [target, skill] of [[url], [url, 'notes'], [`${url}#main:skills/notes/docs`]]) {
      await expect(read(target, { skill })).rejects.toThrow(/submodules were not fetched.*\nskills\/notes$/);
    }
  });

  describe.skipIf(process.platform === 'win32')('through a stand-in for ssh', () => {
    afterEach(() => vi.unstubAllEnvs());
    const useSsh = (script) => {
      vi.stubEnv(
        'GIT_SSH_COMMAND',
        join(writeFiles(scratch(), { ssh: { executable: `#!/bin/sh\n${script}\n` } }), 'ssh'),
      );
      vi.stubEnv('GIT_SSH_VARIANT', 'simple');
    };

    test("gives ssh's own error", async () => {
      useSsh('echo "git@example.invalid: Permission denied (publickey)." >&2; exit 255');
      await expect(read('git@example.invalid:o/r.git')).rejects.toThrow('Permission denied (publickey)');
    });

    test("takes a page's address, also on a branch with a slash", async () => {
      const { folder, git, commit } = repository(MANY);
      git('checkout', '-qb', 'release/2');
      git('rm', '-q', 'skills/notes/docs/v1.md');
      commit({ 'skills/notes/SKILL.md': release(2)['SKILL.md'], 'skills/notes/docs/v2.md': 'Hi.\n' });
      useSsh(`exec git upload-pack ${folder}`);
      writeFiles(user.home, { '.gitconfig': '[url "git@example.invalid:"]\ninsteadOf=https://example.invalid/\n' });
      expect(await fingerprintOf('https://example.invalid/o/r/tree/main/skills/notes')).toBe(first);
      expect(await read('https://example.invalid/o/r/tree/release/2/skills/notes')).toMatchObject({
        ref: 'release/2',
        packet: { fingerprint: second },
      });
    });
  });

  test('applies no filter, hook, attribute or line-end conversion, and keeps modes and odd names', async () => {
    const files = release(1, {
      '.gitattributes': '* filter=mark ident export-ignore\n',
      'é "x".sh': { executable: 'echo $Id$\n' },
    });
    const { url } = repository(files);
    const marker = join(user.home, 'ran');
    const hook = { executable: `#!/bin/sh\ntouch ${marker}\n` };
    writeFiles(user.home, {
      'hooks/post-checkout': hook,
      'hooks/reference-transaction': hook,
      '.gitconfig': `[core]\nautocrlf=true\nhooksPath=${user.home}/hooks\n[filter "mark"]\nsmudge=touch ${marker}\n`,
    });
    const { packet } = await read(url);
    expect([packet.fingerprint, existsSync(marker)]).toEqual([packetOf(files).fingerprint, false]);
    expect(packet.files.filter(({ executable }) => executable).map(({ path }) => path)).toEqual(['é "x".sh']);
  });

  test('runs no transport helper that a setting rewrites the URL to', async () => {
    const { url } = repository(release(1));
    writeFiles(user.home, { '.gitconfig': `[protocol "ext"]\nallow=always\n[url "ext::true "]\ninsteadOf=${url}\n` });
    await expect(read(url)).rejects.toThrow("transport 'ext' not allowed");
  });

  test('names links, submodules and what is over a limit', async () => {
    const { url, git, id } = repository(release(1, { 'a.md': { link: '../x' }, 'large.md': 'x'.repeat(2000) }));
    git('update-index', '--add', '--cacheinfo', `160000,${id},vendor`);
    git('commit', '-qm', 'x');
    const { packet } = await read(url, {}, { ...DEFAULT_LIMITS, fileBytes: 1000 });
    expect(packet).toMatchObject({
      fingerprint: null,
      flaws: [
        { kind: 'link', path: 'a.md', detail: '../x' },
        { kind: 'special-file', path: 'vendor' },
      ],
      gaps: [{ path: 'large.md' }],
    });
    await expect(read(url, { maxDownload: 1e-4 })).rejects.toThrow('--max-download');
  });
});

describe('downloads', async () => {
  const zip = writeArchive(packetOf(release(1)).files, { format: 'zip', folderName: 'notes' });
  const answer = (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    if (pathname === '/notes.zip') response.end(zip);
    else if (pathname === '/go') response.writeHead(302, { location: searchParams.get('to') ?? '/go' }).end();
    else if (pathname === '/large')
      response.writeHead(200, { 'transfer-encoding': 'chunked' }).end(Buffer.alloc(2 ** 21));
    else if (pathname === '/stalls') response.write('PK');
    else if (pathname === '/cut')
      response.writeHead(200, { 'content-length': 99 }).write('PK', () => response.destroy());
    else response.writeHead(404).end();
  };
  const listen = async (server) => {
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    afterAll(() => server.close().closeAllConnections());
    return `127.0.0.1:${server.address().port}`;
  };
  const plain = `http://${await listen(http.createServer(answer))}`;

  test('follows redirects to the archive', async () => {
    expect(await read(`${plain}/go?to=/notes.zip`)).toMatchObject({
      source: `${plain}/go`,
      packet: { fingerprint: first },
    });
  });

  test.each([
    ['/missing', {}, 'the server answered 404'],
    ['/go', {}, 'more than 5 times'],
    ['/go?to=file:///notes.zip', {}, '"file:" address'],
    ['/large', { maxDownload: 1 }, 'over the limit of 1 MiB'],
    ['/stalls', { timeout: 1 }, 'over the limit of 1 second'],
    ['/cut', {}, 'closed the connection before the end'],
  ])('gives up on %s', (path, options, cause) => expect(read(plain + path, options)).rejects.toThrow(cause));

  test.each([
    ['notes.zip', 'refused'],
    ['missing.zip', 'failed'],
    ['missing.git', 'failed'],
  ])('prints no password or token of %s when it is %s', async (name, outcome) => {
    const typed = `${plain.replace('//', '//me:hush@')}/${name}?token=hush`;
    const { stdout, stderr } = await started(['install', typed, '--to', user.skills, '--format', 'json']);
    expect(JSON.parse(stdout)).toMatchObject({ target: `${plain}/${name}`, outcome });
    expect(stdout + stderr).not.toContain('hush');
  });

  const issuer = certificate('Example Root', { ca: true });
  const { privateKey, pem: cert } = certificate('localhost', { issuer });
  const address = await listen(
    https.createServer({ key: privateKey.export({ type: 'pkcs8', format: 'pem' }), cert }, answer),
  );
  const protectedUrl = `https://${address.replace('127.0.0.1', 'localhost')}`;
  const roots = join(writeFiles(scratch(), { 'root.pem': issuer.pem }), 'root.pem');
  const env = { NODE_EXTRA_CA_CERTS: roots, NODE_OPTIONS: '--dns-result-order=ipv4first' };

  test('installs over https, and records no token', async () => {
    const { status } = await started(
      ['install', `${protectedUrl}/notes.zip?token=abc`, '--to', user.skills, '--allow-unsigned'],
      { env },
    );
    expect([status, contentsOf(user.notes)]).toEqual([0, release(1)]);
    expect(readFileSync(join(user.state, 'lock.json'), 'utf8')).toContain(`"${protectedUrl}/notes.zip"`);
  });

  test('refuses an unknown certificate, and a redirect away from https', async () => {
    await expect(read(`https://${address}/notes.zip`)).rejects.toThrow('certificate');
    const run = await started(
      ['install', `${protectedUrl}/go?to=${plain}/notes.zip`, '--to', user.skills, '--allow-unsigned'],
      { env },
    );
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('redirects away from https') });
  });
});
