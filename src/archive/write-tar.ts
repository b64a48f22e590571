import { concatBytes } from '../formats/bytes.ts';
import { utf8 } from '../formats/text.ts';
import { BLOCK } from './tar-blocks.ts';

export interface ArchiveFile {
  path: string;
  bytes: Uint8Array;
  executable: boolean;
}

const NAME_BYTES = 100;

export function modeOf({ executable }: ArchiveFile): number {
  return executable ? 0o755 : 0o644;
}

/**
 * A POSIX tar with no owner. A long or non-ASCII name goes in a pax header, which says that it is UTF-8.
 * The `tar` package is not used, because it needs Node and rewrites names by platform.
 */
export function writeTar(files: readonly ArchiveFile[], time: number): Uint8Array {
  const members = files.flatMap((file) => {
    const { path, bytes } = file;
    // A short name that was cut at a slash would make the file a folder.
    const shortName = path
      .replace(/[^ -~]/g, '_')
      .slice(0, NAME_BYTES)
      .replace(/\/$/, '_');
    const extended = shortName === path ? [] : member('PaxHeader', 'x', paxPath(path), 0o644, time);
    return [...extended, ...member(shortName, '0', bytes, modeOf(file), time)];
  });
  return concatBytes([...members, new Uint8Array(2 * BLOCK)]);
}

/** The record's length counts its own digits. */
function paxPath(path: string): Uint8Array {
  const rest = utf8(` path=${path}\n`).length;
  const length = rest + String(rest + String(rest).length).length;
  return utf8(`${length} path=${path}\n`);
}

function member(name: string, typeFlag: string, data: Uint8Array, mode: number, time: number): Uint8Array[] {
  const header = new Uint8Array(BLOCK);
  const put = (at: number, text: string): void => header.set(utf8(text), at);
  const octal = (value: number, digits: number): string => `${value.toString(8).padStart(digits, '0')}\0`;
  put(0, name);
  put(100, octal(mode, 7) + octal(0, 7) + octal(0, 7) + octal(data.length, 11) + octal(time, 11));
  put(148, ' '.repeat(8) + typeFlag);
  put(257, 'ustar\x0000');
  put(
    148,
    octal(
      header.reduce((sum, byte) => sum + byte),
      6,
    ),
  );
  return [header, data, new Uint8Array((BLOCK - (data.length % BLOCK)) % BLOCK)];
}
