/** A set of ASCII characters, each with a value. Any other has -1. */
export type Alphabet = Int8Array;

export function alphabet(...spellings: string[]): Alphabet {
  const values = new Int8Array(128).fill(-1);
  for (const spelling of spellings) {
    for (const [value, character] of [...spelling].entries()) values[character.charCodeAt(0)] = value;
  }
  return values;
}

function isIn(members: Alphabet, code: number): boolean {
  return code < 128 && (members[code] as number) >= 0;
}

/** Where the next `length` characters of an alphabet start, or -1. Reading each window backwards skips most of a text. */
export function nextStretch(content: string, from: number, members: Alphabet, length: number): number {
  let start = from;
  while (start + length <= content.length) {
    let at = start + length - 1;
    while (at >= start && isIn(members, content.charCodeAt(at))) at--;
    if (at < start) return start;
    start = at + 1;
  }
  return -1;
}

export function endOfStretch(content: string, from: number, members: Alphabet): number {
  let end = from;
  while (end < content.length && isIn(members, content.charCodeAt(end))) end++;
  return end;
}
