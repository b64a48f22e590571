import { spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeArchive } from '../../src/archive/write.ts';
import { readPacket } from '../../src/node/fs/read-packet.ts';
import { nodePlatform } from '../../src/node/platform.ts';
import { packetFromArchive } from '../../src/packet/from-archive.ts';
import { bytesOf, le, pax, raw, tarOf, zipOf } from '../support/archives.ts';
import { scratch, writeFiles, writeSkill } from '../support/packets.ts';

const read = (bytes) => packetFromArchive(bytes, nodePlatform);
const files = { 'SKILL.md': 'Tidy.\n', 'café.md': 'é\n', 'scripts.md': '', 'scripts/run.sh': 'echo hello\n' };
const members = (shape) => Object.entries(files).map(([name, content]) => ({ content, ...shape(`notes/${name}`) }));
const appleDouble = raw('\0\x05\x16\x07\0\x02\0\0Mac OS X');

describe('archives as other programs write them', () => {
  const tar = tarOf(members((name) => ({ name })));
  it.each([
    [
      'Finder: decomposed names without the UTF-8 flag, descriptors and __MACOSX',
      zipOf([
        { name: 'notes/', method: 0, mode: 0o40755 },
        { name: '__MACOSX/._notes', content: appleDouble, descriptor: true },
        { name: 'notes/.DS_Store', content: raw('\0\0\0\x01Bud1'), descriptor: true },
        ...members((name) => ({ name: name.normalize('NFD'), descriptor: true, mode: 0o100644 })),
        { name: '__MACOSX/notes/._SKILL.md', content: appleDouble, descriptor: true },
      ]),
    ],
    [
      'Windows PowerShell: backslashes and no modes',
      zipOf([
        { name: 'notes\\empty\\', method: 0 },
        ...members((name) => ({ name: name.replaceAll('/', '\\'), flags: 0x800 })),
      ]),
    ],
    [
      'Explorer: CP437 names',
      zipOf(members((name) => ({ name: raw(name.replace('é', '\x82')), dosAttributes: 0x20 }))),
    ],
    [
      'WinRAR: CP437 names with the same name in a Unicode Path field',
      zipOf(
        members((name) => {
          const short = raw(name.replace('é', '\x82'));
          return {
            name: short,
            extra: bytesOf(le(2, 0x7075, 5 + Buffer.byteLength(name)), '\x01', le(4, crc32(short)), name),
          };
        }),
      ),
    ],
    [
      'Java: deflated folders',
      zipOf([{ name: 'notes/', descriptor: true }, ...members((name) => ({ name, descriptor: true }))]),
    ],
    [
      'bsdtar into a pipe: zeros after the zip',
      bytesOf(zipOf(members((name) => ({ name: `./${name}` }))), Buffer.alloc(999)),
    ],
    [
      'git archive: a comment',
      zipOf(
        members((name) => ({ name })),
        { comment: 'f'.repeat(40) },
      ),
    ],
    ['git archive: a global header', bytesOf(tarOf([pax({ comment: 'f'.repeat(40) }, 'g')]).subarray(0, 1024), tar)],
    [
      'tar on macOS: AppleDouble files and binary attributes',
      tarOf([
        { name: '._notes', content: appleDouble },
        pax({ 'SCHILY.xattr.com.apple.provenance': raw('\x01\n\0\xff') }),
        { name: 'notes/', type: '5' },
        ...members((name) => ({ name: name.normalize('NFD') })),
      ]),
    ],
    [
      'GNU long names',
      tarOf(
        members((name) => ({ name })).flatMap((file) => [
          { name: '././@LongLink', type: 'L', content: `${file.name}\0` },
          { ...file, name: 'cut' },
        ]),
      ),
    ],
    ['ustar prefixes', tarOf(members((name) => ({ name: name.slice(6), prefix: 'notes' })))],
    ['gzip in several members', bytesOf(gzipSync(tar.subarray(0, 700)), gzipSync(tar.subarray(700)))],
  ])("give the folder's fingerprint: %s", async (_, bytes) => {
    const { fingerprint } = await readPacket(writeFiles(scratch(), files));
    expect(await read(bytes)).toMatchObject({ flaws: [], gaps: [], folderName: 'notes', fingerprint });
  });

  it('may hold a zip as their last file', async () => {
    expect((await read(tarOf({ ...files, 'z.docx': zipOf(files) }))).flaws).toEqual([]);
  });

  it('are recognised whatever their name', async () => {
    const path = join(scratch(), 'download.txt');
    writeFileSync(path, gzipSync(tar));
    expect((await readPacket(path)).files.map((file) => file.path)).toEqual(Object.keys(files));
  });
});

describe('archives from the tools on this machine', () => {
  const git = 'git -c user.name=a -c user.email=a@example.invalid -C notes';
  const isMissing = (tool) =>
    process.platform === 'win32' || spawnSync('sh', ['-c', `command -v ${tool}`]).status !== 0;
  for (const [tool, command] of [
    ['zip', 'zip -qr out.zip notes'],
    ['zip', 'zip -qr -fz out.zip notes'],
    ['zip', 'zip -qr0 - notes | cat > out.zip'],
    ['bsdtar', 'bsdtar --format zip -cf - -C notes . | cat > out.zip'],
    ['bsdtar', 'bsdtar -czf - notes | cat > out.zip'],
    ['tar', 'tar -cf out.zip -C notes .'],
    ['tar', 'tar --format=pax -czf out.zip notes'],
    ['7z', '7z a out.zip notes'],
    ['7z', '7z a -ttar out.zip notes'],
    ['python3', 'python3 -m zipfile -c out.zip notes'],
    ['python3', 'python3 -m tarfile -c out.zip notes'],
    ['git', `${git} init && ${git} add . && ${git} commit -m a && ${git} archive HEAD --format=zip > out.zip`],
    ['git', `${git} init && ${git} add . && ${git} commit -m a && ${git} archive HEAD --format=tgz > out.zip`],
  ]) {
    it.skipIf(isMissing(tool))(`give the folder's fingerprint: ${command.split('&& ').at(-1)}`, async () => {
      const folder = writeSkill({ ...files, [`${'d'.repeat(90)}/日本語${'e'.repeat(120)}.md`]: 'long\n' });
      linkSync(join(folder, 'SKILL.md'), join(folder, 'hard-link.md'));
      mkdirSync(join(folder, 'empty'));
      const { fingerprint } = await readPacket(folder);
      const made = spawnSync('sh', ['-c', command], {
        cwd: dirname(folder),
        env: { ...process.env, LC_ALL: 'C.UTF-8' },
      });
      expect(made.status).toBe(0);
      expect(await readPacket(join(folder, '../out.zip'))).toMatchObject({ flaws: [], gaps: [], fingerprint });
    });
  }
});

it('gives any packet one fingerprint as folder, zip and tar', async () => {
  const part = fc.string({
    unit: fc.constantFrom(...'ab .-_é日😀', 'e\u0301', 'long'.repeat(5)),
    minLength: 1,
    maxLength: 9,
  });
  const path = fc.array(
    part.filter((name) => !/^(?:\.+|-)$/.test(name)),
    { minLength: 1, maxLength: 4 },
  );
  const contents = fc.array(fc.tuple(path, fc.uint8Array({ maxLength: 1500, size: 'max' })), { maxLength: 6 });
  const property = fc.asyncProperty(contents, async (generated) => {
    const all = Object.fromEntries(generated.map(([parts, bytes], index) => [`${parts.join('/')}${index}.f`, bytes]));
    const folder = await readPacket(writeFiles(scratch(), { ...all, 'SKILL.md': 'x' }));
    fc.pre(folder.flaws.length === 0);
    const archives = [
      zipOf({ ...all, 'SKILL.md': 'x' }),
      tarOf({ ...all, 'SKILL.md': 'x' }),
      writeArchive(folder.files, { format: 'zip', folderName: 'notes' }),
      writeArchive(folder.files, { format: 'tar.gz', folderName: 'notes' }),
    ];
    expect(folder.fingerprint).toHaveLength(64);
    for (const archive of archives) expect((await read(archive)).fingerprint).toBe(folder.fingerprint);
  });
  await fc.assert(property, { seed: 8, numRuns: 60 });
});

it('refuses a backslash in a name from Unix, as it does in the folder', async () => {
  const folder = await readPacket(writeFiles(scratch(), { 'SKILL.md': 'x', 'a\\b.md': 'x' }));
  const zip = await read(zipOf(['SKILL.md', 'a\\b.md'].map((name) => ({ name, content: 'x', mode: 0o100644 }))));
  expect(zip.fingerprint).toBeNull();
  expect(zip.flaws).toEqual(folder.flaws);
});
