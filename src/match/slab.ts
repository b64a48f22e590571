const SLAB_BYTES = 1 << 18;
let slab = new ArrayBuffer(0);
let used = 0;

/** Zeroed room for a typed array, as a buffer and an offset. Allocating one for each short text costs more than searching it. */
export function roomFor(bytes: number): [buffer: ArrayBuffer, offset: number] {
  if (bytes > SLAB_BYTES / 16) return [new ArrayBuffer(bytes), 0];
  if (used + bytes > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  const offset = used;
  used += (bytes + 3) & ~3;
  return [slab, offset];
}
