/** The readable text inside binary data. Pixels and compressed data are stepped over, and yield next to nothing. */

const MIN_RUN = 10;
/** Chance gives short runs with one or two valid non-ASCII characters, and never a run this long. */
const MIN_UNICODE_RUN = 48;
const MIN_WIDE_CHARACTERS = 10;
const MIN_DISTINCT = 6;
const MOST_AFTER_A_STRING = 8;
const MOSTLY_TEXT = 0.98;
/** A pixel's channels take turns, so shades never give four letters and then a much smaller value. */
const WORDS = /[a-z]{4}[ :]|[a-z]{3}\/[a-z]{3}/;
const NOT_BASE64 = /[^\w+/=\s-]/;
const BATCH = 4096;

const ASCII = Uint8Array.from({ length: 256 }, (_, byte) =>
  (byte >= 0x20 && byte < 0x7f) || byte === 9 || byte === 10 || byte === 13 ? 1 : 0,
);
const utf8Decoder = new TextDecoder();

/** Runs of ASCII, UTF-8 and Latin UTF-16 and UTF-32, as paragraphs. */
export function stringsOf(bytes: Uint8Array, { wide = true } = {}): string {
  const batches: string[] = [];
  const runs: string[] = [];
  const keep = (run: string): void => {
    if (isVaried(run)) runs.push(run);
    // Millions of short strings would take many times the memory of their text.
    if (runs.length === BATCH) batches.push(runs.splice(0).join('\n\n'));
  };
  narrowRuns(bytes, keep);
  for (const width of wide ? [2, 4] : []) {
    for (let phase = 0; phase < width; phase++) wideRuns(bytes, width, phase, keep);
  }
  return [...batches, ...runs].join('\n\n');
}

/** All of a text, but of pixels or glyphs only the runs that have words. Smooth shades are long runs of letters. */
export function sentencesOf(bytes: Uint8Array): string {
  const runs = stringsOf(bytes);
  if (runs.length > MOSTLY_TEXT * bytes.length && (WORDS.test(runs) || !NOT_BASE64.test(runs))) return runs;
  return runs
    .split('\n\n')
    .filter((run) => WORDS.test(run))
    .join('\n\n');
}

/** The length of the printable UTF-8 character at a place, or 0. */
export function characterAt(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] ?? 0;
  if (lead < 0x80) return ASCII[lead] ?? 0;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  for (let next = 1; next < length; next++) if (((bytes[at + next] ?? 0) & 0xc0) !== 0x80) return 0;
  return length;
}

function narrowRuns(bytes: Uint8Array, keep: (run: string) => void): void {
  // Every run that is long enough covers a probe, so most bytes are never looked at.
  for (let probe = MIN_RUN - 1; probe < bytes.length; probe += MIN_RUN) {
    let start = characterStart(bytes, probe);
    let end = start;
    for (let length = characterAt(bytes, end); length > 0; length = characterAt(bytes, end)) end += length;
    if (end <= probe) continue;
    while (start > 0) {
      const previous = characterStart(bytes, start - 1);
      if (previous + characterAt(bytes, previous) !== start) break;
      start = previous;
    }
    probe = end;
    if (end - start < MIN_RUN) continue;
    const run = utf8Decoder.decode(bytes.subarray(start, end));
    keep(end - start < MIN_UNICODE_RUN ? run.replace(/[^\n -~]/gu, ' ') : run);
    // Many formats put a string's length in front of it, where it can pass for a letter of the first word.
    const stated = bytes[start] ?? 0;
    if (stated > 0x20 && stated < run.length && run.length - stated <= MOST_AFTER_A_STRING)
      keep(run.slice(1, 1 + stated));
  }
}

function characterStart(bytes: Uint8Array, at: number): number {
  let start = at;
  while (start > 0 && at - start < 3 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start--;
  return start;
}

/** A letter with zeros after it. Big-endian text reads as little-endian from its first letter. */
function wideRuns(bytes: Uint8Array, width: number, phase: number, keep: (run: string) => void): void {
  const isWide = (at: number): boolean =>
    bytes[at + 1] === 0 && ASCII[bytes[at] ?? 0] === 1 && (width === 2 || (bytes[at + 2] === 0 && bytes[at + 3] === 0));
  for (let probe = phase; probe < bytes.length; probe += width * MIN_WIDE_CHARACTERS) {
    if (!isWide(probe)) continue;
    let start = probe;
    while (start >= width && isWide(start - width)) start -= width;
    while (isWide(probe)) probe += width;
    if (probe - start < width * MIN_WIDE_CHARACTERS) continue;
    // The last letter of big-endian text has no zero after it.
    const end = bytes[start - 1] === 0 && ASCII[bytes[probe] ?? 0] === 1 ? probe + 1 : probe;
    const letters = new Uint8Array(Math.ceil((end - start) / width));
    for (let index = 0; index < letters.length; index++) letters[index] = bytes[start + index * width] as number;
    keep(utf8Decoder.decode(letters));
  }
}

/** Flat colour and silence are long runs of a few bytes. */
function isVaried(run: string): boolean {
  const seen: number[] = [];
  for (let index = 0; index < run.length && seen.length < MIN_DISTINCT; index++) {
    if (!seen.includes(run.charCodeAt(index))) seen.push(run.charCodeAt(index));
  }
  return seen.length === MIN_DISTINCT;
}
