/**
 * An index is a header, one record for each packet, the tables, and a trailer that says where those begin. A look-up
 * loads the tables and reads only the records that they point to. docs/reference/lineage.md gives the layout.
 */
import { concatBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { lowerBound } from '../formats/sorted.ts';
import { utf8 } from '../formats/text.ts';
import { SkillwaxError } from '../model.ts';
import { type KnownPacket, SENTENCE_BYTES } from './known-packet.ts';
import { packetsNamedLike } from './names.ts';

export const HEADER = utf8('skillwax-index 1\n');
const TRAILER_NUMBERS = 4;
const TRAILER_BYTES = 8 * TRAILER_NUMBERS;
/** A phrase of a template can be an anchor of thousands of packets. */
const MOST_OWNERS = 500;

export interface Tables {
  /** Where each record starts, and where the last one ends. */
  starts: Float64Array;
  /** Tells a packet that is already there. */
  ids: BigUint64Array;
  /** Ascending, and beside each the number of the packet that has it. */
  anchors: Uint32Array;
  owners: Uint32Array;
  /** A `nameLine` for each packet. It is searched as it is, since splitting it would cost more than a look-up. */
  names: string;
}

/** Gives a buffer of its own, so that a typed array can lie over it. */
export type ReadAt = (offset: number, length: number) => Uint8Array<ArrayBuffer>;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Described = v.object({
  name: v.string(),
  fingerprint: v.string(),
  signer: v.nullable(v.string()),
  origin: v.string(),
  capabilities: v.array(v.string()),
  files: v.array(v.object({ path: v.string(), sha256: v.string(), anchors: v.array(Count), sentences: Count })),
});

export class KnownIndex {
  readonly tables: Tables;
  private readonly name: string;
  private readonly readAt: ReadAt;
  private lastNamed: { name: string; packets: number[] } | undefined;

  constructor(name: string, size: number, readAt: ReadAt) {
    this.name = name;
    this.readAt = readAt;
    this.checkHeader(size);
    const [start = 0, packets = 0, anchors = 0, nameBytes = 0] = new Float64Array(
      readAt(size - TRAILER_BYTES, TRAILER_BYTES).buffer,
    );
    const isWhole = [start, packets, anchors, nameBytes].every((number) => v.is(Count, number));
    if (!isWhole || start + 16 * packets + 8 + 8 * anchors + nameBytes + TRAILER_BYTES !== size) throw this.damaged();
    let at = start;
    const next = (length: number): ArrayBuffer => {
      at += length;
      return readAt(at - length, length).buffer;
    };
    this.tables = {
      starts: new Float64Array(next(8 * packets + 8)),
      ids: new BigUint64Array(next(8 * packets)),
      anchors: new Uint32Array(next(4 * anchors)),
      owners: new Uint32Array(next(4 * anchors)),
      names: new TextDecoder().decode(next(nameBytes)),
    };
    if (this.tables.starts[packets] !== start) throw this.damaged();
  }

  /** The numbers of the packets that have this shingle as an anchor, earliest first. */
  ownersOf(shingle: number): Uint32Array | null {
    const { anchors, owners } = this.tables;
    const first = lowerBound(anchors, shingle);
    if (anchors[first] !== shingle) return null;
    return owners.subarray(first, Math.min(lowerBound(anchors, shingle + 1), first + MOST_OWNERS));
  }

  /** The numbers of the packets whose names look like this one. A look-up asks twice, and the search reads every name. */
  namedLike(name: string): number[] {
    if (this.lastNamed?.name !== name) this.lastNamed = { name, packets: packetsNamedLike(name, this.tables.names) };
    return this.lastNamed.packets;
  }

  packet(number: number): KnownPacket {
    try {
      const [start = 0, end = 0] = this.tables.starts.subarray(number, number + 2);
      const record = this.readAt(start, end - start);
      let at = record.indexOf(10) + 1;
      const described = v.parse(Described, JSON.parse(new TextDecoder().decode(record.subarray(0, at))));
      const files = described.files.map((file) => {
        at += file.sentences * SENTENCE_BYTES;
        return { ...file, sentences: record.subarray(at - file.sentences * SENTENCE_BYTES, at) };
      });
      if (at !== record.length) throw new RangeError('the record is not as long as it says');
      return { ...described, files };
    } catch (error) {
      throw this.damaged(error);
    }
  }

  private checkHeader(size: number): void {
    const header = new TextDecoder().decode(this.readAt(0, Math.min(size, HEADER.length + 2)));
    const version = /^skillwax-index (\d+)/.exec(header)?.[1];
    if (version === undefined) throw this.fault('is not an index. `skillwax index` makes one');
    if (version !== '1') throw this.fault(`is an index of version ${version}, and this skillwax reads version 1`);
    if (size < HEADER.length + TRAILER_BYTES) throw this.damaged();
  }

  private damaged(cause?: unknown): SkillwaxError {
    return this.fault('is damaged or cut short. It is binary, and must be copied as it is', cause);
  }

  private fault(what: string, cause?: unknown): SkillwaxError {
    return new SkillwaxError('bad-config', `${this.name} ${what}`, { cause });
  }
}

export function recordBytes(known: KnownPacket): Uint8Array {
  const files = known.files.map((file) => ({ ...file, sentences: file.sentences.length / SENTENCE_BYTES }));
  return concatBytes(utf8(`${JSON.stringify({ ...known, files })}\n`), ...known.files.map((file) => file.sentences));
}

/** The tables and the trailer, which follow the last record. */
export function tableBytes({ starts, ids, anchors, owners, names }: Tables): Uint8Array {
  const nameBytes = utf8(names);
  const trailer = Float64Array.of(starts.at(-1) ?? 0, ids.length, anchors.length, nameBytes.length);
  const arrays = [starts, ids, anchors, owners, nameBytes, trailer];
  return concatBytes(...arrays.map((array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength)));
}
