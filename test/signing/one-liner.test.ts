import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { writeSkill } from '../support/packets.ts';

const page = readFileSync(new URL('../../docs/formats.md', import.meta.url), 'utf8');

it.skipIf(spawnSync('sha256sum', ['--version']).error)('the documented shell line prints the fingerprint', async () => {
  const names = [
    'a b.md',
    'it\'s "x".md',
    '-n',
    'a.md',
    'a/b',
    '\u65e5\u672c.md',
    '\u{1f600}',
    '\uff5e',
    'a/skill.oms.sig',
  ];
  const cwd = writeSkill({
    ...Object.fromEntries([...names, 'skill.oms.sig', '.git/HEAD'].map((name) => [name, name])),
    'a/.DS_Store': Buffer.from('\0\0\0\x01Bud1'),
  });
  const { stdout } = spawnSync('sh', ['-c', /^find .*sha256sum$/m.exec(page)[0]], { cwd, encoding: 'utf8' });
  expect(stdout).toBe(`${(await readPacket(cwd)).fingerprint}  -\n`);
});
