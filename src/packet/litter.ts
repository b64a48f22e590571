import { startsWithBytes } from '../formats/text.ts';
import { baseName } from './names.ts';

const DS_STORE = [0, 0, 0, 1, 0x42, 0x75, 0x64, 0x31];
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];
const APPLE_DOUBLE = [0, 5, 0x16, 7];

/** Files that a desktop leaves behind. The name alone is not enough, or a script could hide under it. */
export function isLitter(path: string, bytes: Uint8Array): boolean {
  const name = baseName(path);
  if (name === '.DS_Store') return startsWithBytes(bytes, DS_STORE);
  if (name === 'Thumbs.db') return startsWithBytes(bytes, COMPOUND_FILE);
  return name.startsWith('._') && startsWithBytes(bytes, APPLE_DOUBLE);
}
