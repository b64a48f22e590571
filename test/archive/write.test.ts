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
  ['zip', 'e44af09dd45dcbd4e650bfc45703e544dab9dc1865264e1407f595cc519bb09a', 'unzip', ['-q']],
  ['tar.gz', 'e8f7e5a6fd98e5d603c9916f3e9fb143fb519ab45d94854cfa7313e1a8a48762', 'tar', ['-xzf']],
])('a written %s', (format, digest, tool, flags) => {
  const write = (files = packet.files) => writeArchive(files, { format, folderName: 'notes', modified: 1_700_000_000 });

  it.each(['UTC', 'Pacific/Kiritimati'])('has these exact bytes in %s, in any order of files', (zone) => {
    vi.stubEnv('TZ', zone);
    expect(nodePlatform.sha256(write(packet.files.toReversed()))).toBe(digest);
  });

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

  it('refuses a folder name that escapes', () => {
    expect(() => writeArchive(packet.files, { format, folderName: '..' })).toThrow(/".." part/);
  });
});
