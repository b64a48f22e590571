import { gzipSync, type ZipOptions, zipSync } from 'fflate/browser';
import { SkillwaxError } from '../model.ts';
import { comparePaths, nameFlaw } from '../packet/names.ts';
import { type ArchiveFile, modeOf, writeTar } from './write-tar.ts';

export type { ArchiveFile };

export interface WriteOptions {
  format: 'zip' | 'tar.gz';
  /** The one folder that wraps every file, as uploads expect. Null for none. */
  folderName: string | null;
}

/** In seconds. GNU tar warns of a file from 1970. */
const START_OF_1980 = 315_532_800;
const UNIX = 3;
const REGULAR_FILE = 0o100000;
const MAX_ZIP_FILES = 0xfffe;

/**
 * The same files give the same bytes on any machine. That is why fflate compresses: the output of Node's own zlib
 * depends on its version and on the processor.
 */
export function writeArchive(files: readonly ArchiveFile[], { format, folderName }: WriteOptions): Uint8Array {
  const members = files
    .map((file) => ({
      ...file,
      path: (folderName === null ? file.path : `${folderName}/${file.path}`).normalize('NFC'),
    }))
    .sort((left, right) => comparePaths(left.path, right.path));
  for (const { path } of members) {
    const flaw = nameFlaw(path);
    if (flaw) throw new SkillwaxError('refused', `cannot put ${path} in an archive: ${flaw.detail}`);
  }
  return format === 'zip' ? writeZip(members) : gzipSync(writeTar(members, START_OF_1980), { mtime: 0 });
}

function writeZip(files: readonly ArchiveFile[]): Uint8Array {
  if (files.length > MAX_ZIP_FILES) {
    throw new SkillwaxError('refused', 'a zip is written with at most 65,534 files; use .tar.gz');
  }
  // fflate writes local time, so this is local too. It is noon, because some zones skipped that midnight.
  const mtime = new Date(1980, 0, 1, 12);
  const entries = files.map((file): [string, [Uint8Array, ZipOptions]] => [
    file.path,
    [file.bytes, { os: UNIX, attrs: (REGULAR_FILE | modeOf(file)) << 16, mtime }],
  ]);
  return zipSync(Object.fromEntries(entries));
}

/** The format that an output file's name asks for, or null when it asks for none that can be written. */
export function formatOfName(name: string): WriteOptions['format'] | null {
  if (/\.(?:zip|skill)$/i.test(name)) return 'zip';
  return /\.(?:tar\.gz|tgz)$/i.test(name) ? 'tar.gz' : null;
}
