import type { Packet, PacketFile } from '../model.ts';
import { contentFiles } from '../packet/manifest.ts';
import { type Digested, digested } from './align.ts';
import { textOf, wordsOf } from './known-packet.ts';
import type { Hash } from './sentences.ts';

/** The packet whose original is sought. Each file is decoded and hashed at most once, and only when it is needed. */
export class Specimen {
  readonly files: PacketFile[];
  readonly hash: Hash;
  private readonly texts = new Map<PacketFile, string | null>();
  private readonly digests = new Map<PacketFile, Digested | null>();

  constructor(packet: Packet, hash: Hash) {
    this.files = contentFiles(packet);
    this.hash = hash;
  }

  /** Null for a file that is not text. */
  text(file: PacketFile): string | null {
    if (!this.texts.has(file)) this.texts.set(file, textOf(file));
    return this.texts.get(file) ?? null;
  }

  /** Null for a file that an index would know by its digest alone. */
  digested(file: PacketFile): Digested | null {
    if (!this.digests.has(file)) {
      const text = this.text(file);
      const words = text === null ? null : wordsOf(file.path, text);
      this.digests.set(file, words && digested(words, this.hash));
    }
    return this.digests.get(file) ?? null;
  }
}
