/** A need with this many hits is no longer tracked, and counts as present everywhere. */
export const SATURATED = 100_000;

/** Where each need's literals are in one text. An offset is that of a literal's last character. */
export class Hits {
  /** The offsets of need `n`, ascending, run from `starts[n]` to `starts[n + 1]`. */
  readonly starts: Int32Array;
  readonly offsets: Int32Array;

  constructor(starts: Int32Array, offsets: Int32Array) {
    this.starts = starts;
    this.offsets = offsets;
  }

  count(need: number): number {
    return (this.starts[need + 1] as number) - (this.starts[need] as number);
  }

  /** The index in `offsets` of the need's first hit at or after an offset. */
  firstFrom(need: number, offset: number): number {
    let low = this.starts[need] as number;
    let high = this.starts[need + 1] as number;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.offsets[middle] as number) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  isBetween(need: number, start: number, end: number): boolean {
    if (this.count(need) === SATURATED) return true;
    const index = this.firstFrom(need, start);
    return index < (this.starts[need + 1] as number) && (this.offsets[index] as number) < end;
  }
}
