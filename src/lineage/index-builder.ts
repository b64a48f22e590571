import { HEADER, recordBytes, type Tables, tableBytes } from './index-file.ts';
import type { KnownPacket } from './known-packet.ts';
import { nameLine } from './names.ts';
import { type Hash, shortDigest } from './sentences.ts';

/** Gives the bytes that add packets to an index, to be written from `end` on. It keeps only the tables in memory. */
export class IndexBuilder {
  private readonly starts: number[];
  private readonly ids: Set<bigint>;
  private readonly names: string[];
  /** Each anchor in the high half and its packet in the low, so that one sort orders both. */
  private readonly pairs: bigint[];
  private readonly hash: Hash;

  constructor(earlier: Tables | undefined, hash: Hash) {
    this.starts = [...(earlier?.starts ?? [HEADER.length])];
    this.ids = new Set(earlier?.ids);
    this.names = [earlier?.names ?? ''];
    this.pairs = Array.from(earlier?.anchors ?? [], (anchor, index) => pairOf(anchor, earlier?.owners[index] ?? 0));
    this.hash = hash;
  }

  get size(): number {
    return this.ids.size;
  }

  get end(): number {
    return this.starts.at(-1) ?? 0;
  }

  /** Null when the same files, from the same place and signer, are already there. */
  add(known: KnownPacket): Uint8Array | null {
    const id = BigInt(`0x${shortDigest(`${known.fingerprint} ${known.signer} ${known.origin}`, this.hash)}`);
    if (this.ids.has(id)) return null;
    const record = recordBytes(known);
    for (const anchor of new Set(known.files.flatMap((file) => file.anchors)))
      this.pairs.push(pairOf(anchor, this.size));
    this.names.push(nameLine(known.name, this.size));
    this.ids.add(id);
    this.starts.push(this.end + record.length);
    return record;
  }

  finish(): Uint8Array {
    const pairs = BigUint64Array.from(this.pairs).sort();
    return tableBytes({
      starts: Float64Array.from(this.starts),
      ids: BigUint64Array.from(this.ids),
      anchors: Uint32Array.from(pairs, (pair) => Number(pair >> 32n)),
      owners: Uint32Array.from(pairs, (pair) => Number(pair & 0xffffffffn)),
      names: this.names.join(''),
    });
  }
}

function pairOf(anchor: number, owner: number): bigint {
  return (BigInt(anchor) << 32n) | BigInt(owner);
}
