import { isoMedia, riff } from './media/boxes.ts';
import { sfnt, woff } from './media/fonts.ts';
import { bmp, gif, icon, jpeg, png } from './media/images.ts';
import type { Media } from './media/parts.ts';
import { woff2 } from './media/woff2.ts';

const READERS = [png, jpeg, gif, riff, isoMedia, sfnt, woff, woff2, bmp, icon];

/** Null for anything else, which includes a file that only starts like one. */
export function readMedia(bytes: Uint8Array): Media | null {
  for (const read of READERS) {
    const found = read(bytes);
    if (found) return found.end <= bytes.length ? found : null;
  }
  return null;
}
