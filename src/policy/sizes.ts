export const SIZE = /^(\d+(?:\.\d+)?)\s?(B|[kK]B|KiB|MB|MiB|GB|GiB)?$/;

const UNITS: Record<string, number> = {
  B: 1,
  kB: 1e3,
  KB: 1e3,
  MB: 1e6,
  GB: 1e9,
  KiB: 2 ** 10,
  MiB: 2 ** 20,
  GiB: 2 ** 30,
};
/** A packet is held in memory, and a file must fit in one read. */
const MOST_BYTES = 2 ** 30;

/** Reads `4096`, `30 MB` or `64MiB`. Null for anything else, and below 1 B or above the most. */
export function bytesOf(size: string, most = MOST_BYTES): number | null {
  const [, amount, unit = 'B'] = SIZE.exec(size) ?? [];
  const bytes = Math.round(Number(amount) * (UNITS[unit] ?? 0));
  return bytes >= 1 && bytes <= most ? bytes : null;
}
