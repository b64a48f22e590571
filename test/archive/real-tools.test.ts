import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { nodePlatform } from '../../src/node/platform.ts';
import { packetFromArchive } from '../../src/packet/from-archive.ts';
import { scanPacket } from '../../src/scan.ts';
import { packetOf } from '../support/packets.ts';
import { scanFiles, scanSetup } from '../support/scan.ts';

/** Each archive was written from these files by the tool that it is named after. */
const FOLDER = new URL('../fixtures/archives/', import.meta.url);
const FILES = {
  'SKILL.md': '---\nname: notes\ndescription: Tidies meeting notes when asked.\n---\n# Notes\nTidy the notes.\n',
  'references/résumé 日本語.md': 'Hello\n',
  [`references/${'a long folder name '.repeat(4)}x/${'long-name-'.repeat(12)}.md`]: 'Long\n',
  'references/empty.txt': '',
  'scripts/run.sh': '#!/bin/sh\necho hi\n',
};

it.each(readdirSync(FOLDER))('%s reads as its folder, and raises nothing alone or bundled', async (name) => {
  const bytes = readFileSync(new URL(name, FOLDER));
  const alone = await scanPacket(await packetFromArchive(bytes, nodePlatform), name, scanSetup());
  expect(alone).toMatchObject({ fingerprint: packetOf(FILES).fingerprint, findings: [], gaps: [] });
  expect(await scanFiles({ [name]: bytes })).toMatchObject({ findings: [], gaps: [] });
});
