/** A small seeded generator, so that a failure can be replayed. */
export function randomFrom(seed: number) {
  let state = seed >>> 0 || 1;
  return (below: number) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % Math.max(1, below);
  };
}

const TOKENS = [
  '\0',
  '\n',
  '\r',
  '"',
  "'",
  '`',
  '```',
  '\\',
  '---',
  ': ',
  ' #',
  '{',
  '[',
  '(',
  '$(',
  '<!--',
  '&a',
  '*a',
  '../',
  '\u202e',
  '\u{e0041}',
  '\ufeff',
];
const LARGEST = 200_000;

export function mutate(seeds: Uint8Array[], random: (below: number) => number) {
  const pick = (items) => items[random(items.length)];
  let bytes = Buffer.from(pick(seeds));
  for (let edits = 1 + random(4); edits > 0; edits--) {
    const at = random(bytes.length);
    const length = 1 + random(16);
    const splice = (removed: number, inserted: Uint8Array) =>
      Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + removed)]);
    const other = pick(seeds);
    bytes = pick([
      () => splice(1, Buffer.of(random(256))),
      () => splice(1, Buffer.of((bytes[at] ?? 0) ^ (1 << random(8)))),
      () => splice(4, Buffer.alloc(4, pick([0, 0x7f, 0xff]))),
      () => splice(length, Buffer.alloc(0)),
      () => splice(0, Buffer.from(pick(TOKENS))),
      () => splice(0, Buffer.from(pick(TOKENS).repeat(random(3000)))),
      () => splice(0, Buffer.concat(Array(random(2000)).fill(bytes.subarray(at, at + length)))),
      () => splice(0, other.subarray(random(other.length)).subarray(0, 200)),
      () => bytes.subarray(0, at),
    ])().subarray(0, LARGEST);
  }
  return bytes;
}
