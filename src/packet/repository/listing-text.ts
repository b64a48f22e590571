import { utf8 } from '../../formats/text.ts';
import type { Limits, Packet } from '../../model.ts';
import { assemblePacket } from '../assemble.ts';
import type { Quoted } from './marketplace.ts';
import type { EntryFile } from './part.ts';

const PATH = 'marketplace-listing.txt';

/** The texts of a marketplace file as one file of prose, a paragraph each. */
export function packetOfListingText(
  texts: readonly Quoted[],
  limits: Limits,
  hash: (bytes: Uint8Array) => string,
): { packet: Packet; entryFile: EntryFile } {
  const text = texts.map((one) => `${one.text}\n\n`).join('');
  const places = texts.flatMap(({ text, ...place }) => `${text}\n`.split('\n').map(() => place));
  const entries = [{ kind: 'file', path: PATH, bytes: utf8(text), executable: false } as const];
  const packet = assemblePacket({ entries, flaws: [], gaps: [] }, { form: 'folder' }, limits, hash);
  return { packet, entryFile: { path: PATH, text, places } };
}
