/** Letters of other scripts, and digits, that pass for Latin ones. */
const LOOK_ALIKES: Record<string, string> = {
  a: '\u0430\u03b1',
  c: '\u0441\u03f2',
  d: '\u0501',
  e: '\u04353',
  h: '\u04bb',
  j: '\u0458',
  k: '\u043a\u03ba',
  l: 'i1\u0456\u0131\u03b9\u04cf',
  o: '0\u043e\u03bf',
  p: '\u0440\u03c1',
  s: '5\u0455',
  v: '\u03bd',
  x: '\u0445',
  y: '\u0443',
};
const LATIN = new Map(Object.entries(LOOK_ALIKES).flatMap(([latin, others]) => [...others].map((one) => [one, latin])));
/** Shorter names differ by one letter by chance. */
const SHORTEST_MISTYPED = 8;

/** What is left of a name when all that a reader would overlook is taken out. */
export function skeletonOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/./gu, (letter) => LATIN.get(letter) ?? letter)
    .replaceAll('rn', 'm')
    .replaceAll('vv', 'w');
}

export function nameLine(name: string, packet: number): string {
  return `\n${skeletonOf(name)} ${packet}`;
}

/** The packets, latest first, whose names look like this one. One slip leaves either its start or its end as it was. */
export function packetsNamedLike(name: string, lines: string): number[] {
  const skeleton = skeletonOf(name);
  const half = skeleton.length >> 1;
  const isShort = skeleton.length < SHORTEST_MISTYPED - 1;
  const found = new Set<number>();
  for (const piece of isShort ? [`\n${skeleton} `] : [`\n${skeleton.slice(0, half)}`, `${skeleton.slice(half + 1)} `]) {
    for (let at = lines.indexOf(piece); at >= 0; at = lines.indexOf(piece, at + 1)) {
      const space = lines.indexOf(' ', at);
      const other = lines.slice(lines.lastIndexOf('\n', at) + 1, space);
      if (looksAlike(skeleton, other)) found.add(Number.parseInt(lines.slice(space + 1, space + 12), 10));
    }
  }
  return [...found].sort((one, other) => other - one);
}

/** Of two skeletons: the same, or apart by one letter added, dropped or changed, or by two swapped. */
function looksAlike(left: string, right: string): boolean {
  if (Math.abs(left.length - right.length) > 1) return false;
  if (left === right) return left !== '';
  if (Math.max(left.length, right.length) < SHORTEST_MISTYPED) return false;
  let at = 0;
  while (left[at] === right[at]) at++;
  if (left.length !== right.length) {
    return left.slice(at + Number(left.length > right.length)) === right.slice(at + Number(right.length > left.length));
  }
  const isSwap = left[at] === right[at + 1] && left[at + 1] === right[at];
  return left.endsWith(right.slice(at + (isSwap ? 2 : 1)));
}

/** `report-v2` beside `report-v3` is a series. */
export function areNumbered(left: string, right: string): boolean {
  return left !== right && left.replace(/\d+$/, '') === right.replace(/\d+$/, '');
}
