import { chmodSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { nodePlatform } from '../../src/node/platform.ts';
import { assemblePacket } from '../../src/packet/assemble.ts';
import { DEFAULT_LIMITS } from '../../src/packet/limits.ts';

export type Files = Record<string, string | Uint8Array | { link: string } | { executable: string }>;

/** A new empty folder, removed after the test file. */
export function scratch() {
  return mkdtempSync(join(process.env.TEST_SCRATCH, 'd-'));
}

/** A valid SKILL.md. `extra` is further frontmatter, ending in a newline. */
export function skillMd(body = 'Group the notes by topic.\n', { name = 'notes', extra = '' } = {}) {
  return `---\nname: ${name}\ndescription: Tidies meeting notes. Use when the user shares rough notes.\n${extra}---\n\n${body}`;
}

export function writeFiles(folder: string, files: Files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content.link !== undefined && typeof content !== 'string') symlinkSync(content.link, path);
    else writeFileSync(path, content.executable ?? content);
    if (content.executable) chmodSync(path, 0o755);
  }
  return folder;
}

/** Writes a skill folder, with a valid SKILL.md unless `files` has its own, and returns its path. */
export function writeSkill(files: Files = {}, name = 'notes') {
  return writeFiles(join(scratch(), name), { 'SKILL.md': skillMd(undefined, { name }), ...files });
}

/** A packet in memory of exactly these files. */
export function packetOf(files: Files, { folderName = 'notes', limits = DEFAULT_LIMITS } = {}) {
  const entries = Object.entries(files).map(([path, content]) =>
    content.link !== undefined && typeof content !== 'string'
      ? { kind: 'link', path, target: content.link }
      : {
          kind: 'file',
          path,
          bytes: Buffer.from(content.executable ?? content),
          executable: Boolean(content.executable),
        },
  );
  return assemblePacket({ entries, flaws: [], gaps: [] }, { form: 'folder', folderName }, limits, nodePlatform.sha256);
}
