import { concatBytes } from '../../../formats/bytes.ts';
import type { Span } from '../../../model.ts';

/** An image, font or recording whose structure holds together. */
export interface Media {
  name: string;
  /** Where the format says that it ends. What follows is trailing data. */
  end: number;
  parts: Part[];
  /** Where the parts stand that are not to be searched again with the rest, in order. */
  apart: Span[];
  /** Ascending places at which a run of text ends with nothing to show it. */
  cuts: number[];
}

export interface Part {
  /**
   * `text` is cut out exactly, because its length or checksum could pass for one of its letters. `compressed` and
   * `pixels` are zlib streams. The format gives no meaning to `private`, nor to `device`, which cameras fill.
   */
  kind: 'text' | 'compressed' | 'pixels' | 'brotli' | 'private' | 'device';
  label: string;
  bytes: Uint8Array;
}

/** A file of nothing but tiny parts would cost more memory to list than it has bytes. It is read as damaged. */
export const MOST_PARTS = 100_000;

export function media(name: string, end: number, found: Partial<Media> = {}): Media {
  return { name, end, parts: [], apart: [], cuts: [], ...found };
}

/** Collects the parts of one file. */
export class Parts {
  readonly parts: Part[] = [];
  readonly apart: Span[] = [];
  private readonly file: Uint8Array;

  constructor(file: Uint8Array) {
    this.file = file;
  }

  get isFull(): boolean {
    return this.parts.length + this.apart.length > MOST_PARTS;
  }

  add(kind: Part['kind'], label: string, start: number, end: number): void {
    this.parts.push({ kind, label, bytes: this.file.subarray(start, end) });
    // Not every platform tells where a Brotli stream ends, so its bytes are also searched as they stand.
    if (kind !== 'text' && kind !== 'brotli') this.apart.push({ start, end });
  }

  /** For a part that the format stores in pieces. */
  join(kind: Part['kind'], label: string, pieces: readonly Span[]): void {
    this.parts.push({
      kind,
      label,
      bytes: concatBytes(pieces.map(({ start, end }) => this.file.subarray(start, end))),
    });
    if (kind !== 'text') for (const piece of pieces) this.apart.push(piece);
  }

  done(name: string, end: number): Media {
    return media(name, end, { parts: this.parts, apart: this.apart.sort((left, right) => left.start - right.start) });
  }
}
