import { gzip } from 'pako';
import { SkillwaxError } from '../model.ts';
import { comparePaths, nameFlaw } from '../packet/names.ts';
import { writeTar } from './write-tar.ts';
import { writeZip } from './write-zip.ts';

export interface ArchiveFile {
  path: string;
  bytes: Uint8Array;
  executable: boolean;
}

export interface WriteOptions {
  format: 'zip' | 'tar.gz';
  /** The one folder that wraps every file, as uploads expect. Null for none. */
  folderName: string | null;
  /** Seconds since 1970, given to every file. The default is the start of 1980, the earliest that a zip can hold. */
  modified?: number;
}

const ZIP_EPOCH = 315_532_800;
const GZIP_SYSTEM_BYTE = 9;
const UNIX = 3;

/**
 * The same files give the same bytes on any machine. That is why pako compresses: the output of Node's own zlib
 * depends on its version and on the processor.
 */
export function writeArchive(files: readonly ArchiveFile[], options: WriteOptions): Uint8Array {
  const { format, folderName, modified = ZIP_EPOCH } = options;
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
  if (format === 'zip') return writeZip(members, modified);
  const archive = gzip(writeTar(members, modified));
  archive[GZIP_SYSTEM_BYTE] = UNIX;
  return archive;
}

/** The format that an output file's name asks for, or null when it asks for none that can be written. */
export function formatOfName(name: string): WriteOptions['format'] | null {
  if (/\.(?:zip|skill)$/i.test(name)) return 'zip';
  return /\.(?:tar\.gz|tgz)$/i.test(name) ? 'tar.gz' : null;
}
