import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { findPackets } from '../../src/node/fs/find-packets.ts';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { DEFAULT_LIMITS } from '../../src/packet/limits.ts';
import { scratch, skillMd, writeFiles, writeSkill } from '../support/packets.ts';

vi.mock('node:fs', { spy: true });
const real = await vi.importActual('node:fs');
const paths = ({ files }) => files.map(({ path }) => path);
const within = (limits) => ({ ...DEFAULT_LIMITS, ...limits });

describe('reading a folder', () => {
  it('reads what is under a name with a newline or stray bytes', async () => {
    const folder = writeSkill({ 'a\nb/x.md': 'x' });
    const odd = Buffer.concat([Buffer.from(`${folder}/`), Buffer.of(0xff)]);
    fs.mkdirSync(odd);
    fs.writeFileSync(Buffer.concat([odd, Buffer.from('/y.md')]), 'y');
    const packet = await readPacket(folder);
    expect(paths(packet)).toEqual(['SKILL.md', '\\xff/y.md', 'a\nb/x.md']);
    expect(packet.fingerprint).toBeNull();
  });

  it('neither opens a FIFO nor follows a link, but follows the target that the user named', async () => {
    const folder = writeSkill({ loop: { link: '.' } });
    execFileSync('mkfifo', [join(folder, 'pipe')]);
    const packet = await readPacket(join(writeFiles(scratch(), { notes: { link: folder } }), 'notes'));
    expect(paths(packet)).toEqual(['SKILL.md']);
    expect(packet.flaws.map(({ kind }) => kind)).toEqual(['link', 'special-file']);
  });

  it.each([
    [{ fileBytes: 1000 }, { fileBytes: 999 }, '999 B for one file'],
    [{ packetBytes: 1001 + skillMd().length }, { packetBytes: 1000 + skillMd().length }, 'for an expanded packet'],
    [{ pathDepth: 3 }, { pathDepth: 2 }, '2 for path depth'],
    [{ files: 3 }, { files: 2 }, '2 files'],
  ])('holds to the byte at %j, and keeps the other files past it', async (enough, tooLittle, named) => {
    const folder = writeSkill({ 'a/b/large': 'x'.repeat(1000), z: 'x' });
    expect((await readPacket(folder, within(enough))).gaps).toEqual([]);
    const packet = await readPacket(folder, within(tooLittle));
    expect(packet).toMatchObject({ fingerprint: null, gaps: [{ reason: expect.stringContaining(named) }] });
    expect(paths(packet)).toContain('SKILL.md');
  });

  it('names a file that grows while it is read', async () => {
    const folder = writeSkill();
    vi.mocked(fs.readSync).mockImplementationOnce((...args) => {
      real.appendFileSync(join(folder, 'SKILL.md'), 'more');
      return real.readSync(...args);
    });
    expect((await readPacket(folder)).gaps).toEqual([
      { path: 'SKILL.md', reason: 'it changed while it was being read' },
    ]);
  });

  it('names a file that cannot be opened, and reads the rest', async () => {
    const folder = writeSkill({ z: 'x' });
    // Modes do not stop root, which CI runs as.
    vi.mocked(fs.openSync).mockImplementationOnce(() => {
      throw Object.assign(new Error('denied'), { code: 'EACCES' });
    });
    const packet = await readPacket(folder);
    expect([packet.gaps, paths(packet)]).toEqual([
      [{ path: 'SKILL.md', reason: 'cannot be read: permission denied' }],
      ['z'],
    ]);
  });
});

describe('finding packets', () => {
  it('stops at each skill or plugin, and counts the files of none', async () => {
    const root = writeFiles(scratch(), {
      'README.md': 'x',
      '.hidden/a/SKILL.md': 'x',
      '.hidden/a/inner/SKILL.md': 'x',
      'b/.claude-plugin/plugin.json': '{}',
      'b/skills/c/SKILL.md': 'x',
    });
    expect(await findPackets([root])).toEqual({ paths: [`${root}/.hidden/a`, `${root}/b`], filesOutside: 1 });
    expect((await findPackets([`${root}/b*`])).paths).toEqual([`${root}/b`]);
  });

  it('takes a folder with none as one packet, and refuses a missing path', async () => {
    const root = writeFiles(scratch(), { 'a.md': 'x' });
    expect(await findPackets([root])).toEqual({ paths: [root], filesOutside: 0 });
    await expect(findPackets([`${root}/gone`])).rejects.toThrow('no such file');
    await expect(findPackets([`${root}/gone*`])).rejects.toThrow('nothing matches');
  });
});
