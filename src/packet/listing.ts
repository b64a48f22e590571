import type { Flaw, Gap } from '../model.ts';

/** One item as its reader gave it. The path has `/` separators and has not been checked or normalised. */
export type Entry =
  | { kind: 'file'; path: string; bytes: Uint8Array; executable: boolean }
  | { kind: 'folder'; path: string }
  | { kind: 'link'; path: string; target: string }
  | { kind: 'special'; path: string; what: string }
  | { kind: 'unread'; path: string; reason: string };

/** What a reader of folders, archives or git trees found, with the faults of the whole. */
export interface Listing {
  entries: Entry[];
  flaws: Flaw[];
  gaps: Gap[];
}

const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** A name that is not UTF-8 keeps its bytes as `\xNN`, so that two such names stay apart and both are refused. */
export function nameFromBytes(bytes: Uint8Array): string {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : `\\x${byte.toString(16)}`)).join('');
  }
}
