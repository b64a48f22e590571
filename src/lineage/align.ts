import type { KnownSentence } from './known-packet.ts';
import { type Hash, headAt, shortDigest, textAt, type Worded } from './sentences.ts';

/** A text of the packet in hand, with the digest of each sentence. */
export interface Digested extends Worded {
  digests: string[];
}

export interface Alignment {
  /** The known sentences that are still there. */
  kept: Set<KnownSentence>;
  /** For each text, 1 at every word that belongs to a known sentence. */
  covered: Uint8Array[];
}

/** Past this many digests, what is still unmatched counts as added: the bound can only show a reader more. */
const MOST_TRIES = 100_000;

export function digested(text: Worded, hash: Hash): Digested {
  const digests = text.sentences.map(({ start, length }) => shortDigest(textAt(text.words, start, length), hash));
  return { ...text, digests };
}

/** Finds the known sentences in the texts, wherever they were moved and however they were wrapped. */
export function align(known: readonly KnownSentence[], texts: readonly Digested[], hash: Hash): Alignment {
  const kept = new Set<KnownSentence>();
  const places = grouped(known.keys(), (index) => known[index]?.digest);
  const covered = texts.map((text) => matchWhole(text, known, places, kept));
  const lost = known.filter((sentence) => !kept.has(sentence)).sort((left, right) => right.length - left.length);
  const search = { byHead: grouped(lost, ({ head }) => head), triesLeft: MOST_TRIES, kept, hash };
  for (const [index, { words }] of texts.entries()) {
    if (lost.length > 0) matchRewrapped(words, covered[index] ?? new Uint8Array(), search);
  }
  return { kept, covered };
}

/** A sentence that occurs many times, such as a code fence, takes its match from its neighbours first. */
function matchWhole(
  { words, sentences, digests }: Digested,
  known: readonly KnownSentence[],
  places: Map<string | undefined, number[]>,
  kept: Set<KnownSentence>,
): Uint8Array {
  const partners: (number | undefined)[] = digests.map(() => undefined);
  const pair = (index: number, place: number | undefined): void => {
    const sentence = known[place ?? -1];
    if (partners[index] !== undefined || !sentence || sentence.digest !== digests[index] || kept.has(sentence)) return;
    partners[index] = place;
    kept.add(sentence);
  };
  for (const [digest, [index = 0, twin]] of grouped(digests.keys(), (one) => digests[one])) {
    if (twin === undefined && places.get(digest)?.length === 1) pair(index, places.get(digest)?.[0]);
  }
  for (const index of digests.keys()) pair(index, (partners[index - 1] ?? -2) + 1);
  for (let index = digests.length - 1; index >= 0; index--) pair(index, (partners[index + 1] ?? 0) - 1);
  for (const [index, digest] of digests.entries()) {
    const left = places.get(digest) ?? [];
    while (partners[index] === undefined && left.length > 0) pair(index, left.pop());
  }
  const covered = new Uint8Array(words.length);
  for (const [index, { start, length }] of sentences.entries()) {
    if (partners[index] !== undefined) covered.fill(1, start, start + length);
  }
  return covered;
}

interface Search {
  byHead: Map<number, KnownSentence[]>;
  triesLeft: number;
  kept: Set<KnownSentence>;
  hash: Hash;
}

function matchRewrapped(words: readonly string[], covered: Uint8Array, search: Search): void {
  let uncovered = covered.indexOf(0);
  for (let at = 0; uncovered >= 0 && at < words.length; at++) {
    for (const sentence of [2, 1].flatMap((length) => search.byHead.get(headAt(words, at, length)) ?? [])) {
      if (--search.triesLeft < 0) return;
      const end = at + sentence.length;
      if (end <= uncovered || shortDigest(textAt(words, at, sentence.length), search.hash) !== sentence.digest)
        continue;
      covered.fill(1, at, end);
      search.kept.add(sentence);
    }
    if (uncovered <= at || covered[uncovered]) uncovered = covered.indexOf(0, at + 1);
  }
}

function grouped<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
