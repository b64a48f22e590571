import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { writeArchive } from '../../src/archive/write.ts';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { nodePlatform } from '../../src/node/platform.ts';
import { packetFromArchive } from '../../src/packet/from-archive.ts';
import { packetOf, scratch } from '../support/packets.ts';

const packet = packetOf({
  'SKILL.md': 'Tidy the notes.\n'.repeat(40),
  'scripts/run.sh': { executable: 'echo hello\n' },
  [`${'d'.repeat(93)}/日本語 café ${'e'.repeat(120)}.md`]: 'long\n',
  empty: '',
});
const modes = ({ files }) => files.map(({ path, executable }) => [path, executable]);
afterEach(() => vi.unstubAllEnvs());

describe.each([
  ['zip', 'c98a1bd1d12d2b7f64ad6971d9366ac2fe0b745e09effddef959147855a427a2', 'unzip', ['-q']],
  ['tar.gz', '88b879d36e77d6459faa5d8bb748d9a04f27d7c3fc27a613ddf1dd4a8c16adcf', 'tar', ['-xzf']],
])('a written %s', (format, digest, tool, flags) => {
  const write = (files = packet.files) => writeArchive(files, { format, folderName: 'notes' });

  it.each(['UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kathmandu'])(
    'has these exact bytes in %s, in any order of files',
    (zone) => {
      vi.stubEnv('TZ', zone);
      expect(nodePlatform.sha256(write(packet.files.toReversed()))).toBe(digest);
    },
  );

  it('reads back with its names and execute bits', async () => {
    const back = await packetFromArchive(write(), nodePlatform);
    expect(back).toMatchObject({ fingerprint: packet.fingerprint, folderName: 'notes' });
    expect(modes(back)).toEqual(modes(packet));
  });

  it.skipIf(process.platform === 'win32' || spawnSync(tool, ['--help']).error)(
    `is unpacked the same by ${tool}`,
    async () => {
      const cwd = scratch();
      writeFileSync(join(cwd, 'archive'), write());
      expect(spawnSync(tool, [...flags, 'archive'], { cwd, env: { ...process.env, LC_ALL: 'C.UTF-8' } }).status).toBe(
        0,
      );
      const back = await readPacket(join(cwd, 'notes'));
      expect([back.fingerprint, modes(back)]).toEqual([packet.fingerprint, modes(packet)]);
    },
  );

  it('keeps a file whose name means something to an object', async () => {
    const odd = packetOf(Object.fromEntries(['__proto__', 'constructor', '7', 'a'].map((name) => [name, name])));
    const back = await packetFromArchive(writeArchive(odd.files, { format, folderName: null }), nodePlatform);
    expect([back.files.length, back.fingerprint]).toEqual([4, odd.fingerprint]);
  });

  it('refuses a folder name that escapes', () => {
    expect(() => writeArchive(packet.files, { format, folderName: '..' })).toThrow(/".." part/);
  });
});
