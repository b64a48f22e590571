import type { PacketFile } from '../model.ts';
import { align } from './align.ts';
import type { KnownIndex } from './index-file.ts';
import { type KnownFile, type KnownPacket, type KnownSentence, sentencesOf } from './known-packet.ts';
import { skeletonOf } from './names.ts';
import { eachShingle } from './shingles.ts';
import type { Specimen } from './specimen.ts';

/** A known packet of which the specimen holds a document. */
export interface Original {
  known: KnownPacket;
  /** How many words of such documents it holds. */
  words: number;
}

/** The files in which a document is sought. Code and data are most of a packet's bytes. */
const PROSE = /(?:\.(?:md[xc]?|markdown|te?xt|rst|adoc)|(?:^|\/)[^./]+)$/i;
const MOST_CANDIDATES = 6;
/** The share of a known document that a copy keeps: of its words, of its words under the same name, or of its anchors. */
const KEPT = { words: 0.7, underSameName: 0.4, anchors: 0.85 };
/** A shortened copy keeps less, and has next to nothing else. */
const EXCERPT = { share: 0.85, words: 100 };
/** Two known packets that differ by this much are kin by a template, not copies, and a copy keeps some of the difference. */
const OWN_PART = { share: 0.1, words: 20, kept: 0.3 };

interface Compared {
  known: KnownPacket;
  /** The sentences of its documents that the specimen copies, licences aside. */
  copied: KnownSentence[];
  kept: Set<KnownSentence>;
  words: number;
}

/** The known packets from which the specimen could have been made, those that explain most of it first. */
export function originalsOf(specimen: Specimen, name: string, indexes: readonly KnownIndex[]): Original[] {
  const skeleton = skeletonOf(name);
  const holders = new Map<number, Set<PacketFile>>();
  const candidates = indexes.flatMap((index) => candidatesIn(index, specimen, name, holders));
  return candidates
    .map((known) => compare(known, specimen, holders, skeletonOf(known.name) === skeleton))
    .filter((one) => one.words > 0 && !candidates.some((other) => sharesOnlyTemplate(one, other)))
    .sort((left, right) => right.words - left.words);
}

/** Those with most anchors in the specimen, and the latest under its own name. `holders` gains the files that hold each. */
function candidatesIn(
  index: KnownIndex,
  specimen: Specimen,
  name: string,
  holders: Map<number, Set<PacketFile>>,
): KnownPacket[] {
  const hits = new Map<number, number>();
  const counted = new Set<number>();
  for (const file of specimen.files.filter(({ path }) => PROSE.test(path))) {
    eachShingle(specimen.text(file) ?? '', (shingle) => {
      const owners = index.ownersOf(shingle);
      if (!owners) return;
      holders.set(shingle, (holders.get(shingle) ?? new Set()).add(file));
      if (!counted.has(shingle)) for (const owner of owners) hits.set(owner, (hits.get(owner) ?? 0) + 1);
      counted.add(shingle);
    });
  }
  const ranked = [...hits].sort(([one, its], [other, theirs]) => theirs - its || one - other).map(([owner]) => owner);
  const namesakes = index.namedLike(name).filter((owner) => hits.has(owner));
  const chosen = new Set([...ranked.slice(0, MOST_CANDIDATES), ...namesakes.slice(0, MOST_CANDIDATES)]);
  return [...chosen].map((owner) => index.packet(owner));
}

function compare(
  known: KnownPacket,
  specimen: Specimen,
  holders: Map<number, Set<PacketFile>>,
  hasSameName: boolean,
): Compared {
  const compared: Compared = { known, copied: [], kept: new Set(), words: 0 };
  for (const document of known.files) {
    const found = document.anchors.filter((anchor) => holders.has(anchor));
    if (found.length === 0) continue;
    const files = new Set(found.flatMap((anchor) => [...(holders.get(anchor) ?? [])]));
    const texts = [...files].flatMap((file) => specimen.digested(file) ?? []);
    const sentences = ownSentences(document);
    const { kept } = align(sentences, texts, specimen.hash);
    const [all, same] = [wordsIn(sentences), wordsIn(kept)];
    const anchored = found.length / document.anchors.length;
    const held = texts.reduce((sum, { words }) => sum + words.length, 0);
    const isExcerpt = same >= EXCERPT.words && same >= held * EXCERPT.share;
    const isCopy = same >= all * (hasSameName ? KEPT.underSameName : KEPT.words);
    if (!isCopy && !isExcerpt && anchored < KEPT.anchors) continue;
    if (!hasSameName && anchored < 1 && fillsSameTemplate(sentences, kept, held)) continue;
    compared.copied = compared.copied.concat(sentences);
    for (const sentence of kept) compared.kept.add(sentence);
    compared.words += isCopy || isExcerpt ? same : all * KEPT.underSameName;
  }
  return compared;
}

/**
 * A copy adds to its original, or cuts from it. Another filling of one template is for another purpose, and has words of
 * its own in place of a real part of the body. `held` counts the specimen's words.
 */
function fillsSameTemplate(sentences: readonly KnownSentence[], kept: Set<KnownSentence>, held: number): boolean {
  const description = sentences.filter(({ isDescription }) => isDescription);
  const isRedescribed = 2 * wordsIn(description.filter((one) => kept.has(one))) < wordsIn(description);
  const lost = wordsIn(sentences.filter((one) => !one.isDescription && !kept.has(one)));
  const same = wordsIn(kept);
  return isRedescribed && isOwnPart(lost, wordsIn(sentences)) && 2 * (held - same - wordsIn(description)) >= lost;
}

/** Whether so many of a document's words are enough to be its own part, and leave enough to be a template. */
function isOwnPart(words: number, all: number): boolean {
  return words >= Math.max(OWN_PART.words, all * OWN_PART.share) && words <= all * (1 - KEPT.underSameName);
}

function sharesOnlyTemplate({ known, copied, kept }: Compared, other: KnownPacket): boolean {
  if (other.name === known.name) return false;
  const documents = other.files.filter(({ anchors }) => anchors.length > 0);
  const shared = new Set(documents.flatMap(sentencesOf).map(({ digest }) => digest));
  const own = copied.filter(({ digest }) => !shared.has(digest));
  const its = wordsIn(own);
  return isOwnPart(its, wordsIn(copied)) && wordsIn(own.filter((sentence) => kept.has(sentence))) < its * OWN_PART.kept;
}

function ownSentences(document: KnownFile): KnownSentence[] {
  return sentencesOf(document).filter(({ isLicence }) => !isLicence);
}

function wordsIn(sentences: Iterable<KnownSentence>): number {
  return [...sentences].reduce((sum, { length }) => sum + length, 0);
}
