import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { decodeText } from '../formats/text.ts';
import { isBinary } from '../judge/changed-words.ts';
import type { Capability, Packet, PacketFile, Report } from '../model.ts';
import { findFrontmatter } from '../packet/frontmatter.ts';
import { contentFiles } from '../packet/manifest.ts';
import { type Hash, headAt, linesOf, shortDigest, textAt, type Worded, worded } from './sentences.ts';
import { anchorsOf } from './shingles.ts';

/** What an index holds of one packet: its names, and hashes. */
export interface KnownPacket extends Provenance {
  name: string;
  fingerprint: string;
  /** A short digest of each. */
  capabilities: string[];
  files: KnownFile[];
}

export interface Provenance {
  /** The key id under which its signature holds. */
  signer: string | null;
  /** A short digest of the place that it was read from. */
  origin: string;
}

export interface KnownFile {
  path: string;
  sha256: string;
  /** Only a document has any: a file that an agent is given as instructions, and by which a copy is recognised. */
  anchors: number[];
  /** Packed; `sentencesOf` opens them. */
  sentences: Uint8Array;
}

export interface KnownSentence {
  digest: string;
  head: number;
  length: number;
  startsLine: boolean;
  /** Sharing it says nothing of who wrote the rest. */
  isLicence: boolean;
  /** It is of the frontmatter's description, which says what the document is for. */
  isDescription: boolean;
}

export const SENTENCE_BYTES = 12;
/** A larger file is data, and is known by its digest alone, unless it is a document. */
const LARGEST_WORDED = 256 * 1024;
const FEWEST_WORDS = 20;
const DOCUMENT = /(?:^|\/)(?:skill\.md|(?:commands|agents)\/.+\.md)$/i;
const MARKDOWN = /\.(?:md|markdown|mdx)$/i;
const LICENCE =
  /licen[sc](?:ed under|or\b)|(?:this|the) licen[sc]e|warrant(?:y|ies)|copyright|redistribut|derivative works|hereby grant|all rights reserved|be liable/i;

export function knownPacketOf(
  packet: Packet,
  { name, capabilities }: Pick<Report, 'capabilities'> & { name: string },
  provenance: Provenance & { fingerprint: string },
  hash: Hash,
): KnownPacket {
  const files = contentFiles(packet);
  const hasDocument = files.some(({ path }) => DOCUMENT.test(path));
  return {
    name,
    ...provenance,
    capabilities: capabilities.map((capability) => capabilityDigest(capability, hash)),
    files: files.map((file) => knownFileOf(file, (hasDocument ? DOCUMENT : MARKDOWN).test(file.path), hash)),
  };
}

export function capabilityDigest({ id, value }: Capability, hash: Hash): string {
  return shortDigest(`${id} ${value}`, hash);
}

/** Null for a file that is not text. */
export function textOf({ bytes }: PacketFile): string | null {
  const { text } = decodeText(bytes);
  return isBinary(text) ? null : text;
}

export function wordsOf(path: string, text: string): Worded | null {
  return text.length > LARGEST_WORDED && !MARKDOWN.test(path) ? null : worded(text, MARKDOWN.test(path));
}

function knownFileOf(file: PacketFile, isDocument: boolean, hash: Hash): KnownFile {
  const { path, sha256 } = file;
  const text = textOf(file) ?? '';
  const { words = [], sentences = [] } = wordsOf(path, text) ?? {};
  const licence = isDocument ? licenceLines(text) : new Set();
  const description = isDocument ? descriptionLines(text) : new Set();
  const packed = new Uint8Array(sentences.length * SENTENCE_BYTES);
  const own: string[] = [];
  let ownWords = 0;
  for (const [index, { start, length, line }] of sentences.entries()) {
    const sentence = textAt(words, start, length);
    const head = headAt(words, start, length);
    const flags =
      Number(sentences[index - 1]?.line !== line) |
      (Number(licence.has(line)) << 1) |
      (Number(description.has(line)) << 2);
    packed.set([...hexToBytes(shortDigest(sentence, hash)), head >> 8, head, length, flags], index * SENTENCE_BYTES);
    if (!isDocument || licence.has(line)) continue;
    own.push(sentence);
    ownWords += length;
  }
  return { path, sha256, anchors: ownWords < FEWEST_WORDS ? [] : anchorsOf(own), sentences: packed };
}

/** The lines of each paragraph that speaks as licences do. */
function licenceLines(text: string): Set<number> {
  const found = new Set<number>();
  let paragraph: string[] = [];
  for (const [index, line] of [...linesOf(text), ''].entries()) {
    if (!/^\s*(?:---)?$/.test(line)) paragraph.push(line);
    else {
      if (LICENCE.test(paragraph.join(' '))) for (const offset of paragraph.keys()) found.add(index - offset);
      paragraph = [];
    }
  }
  return found;
}

function descriptionLines(text: string): Set<number> {
  const lines = linesOf(text.slice(0, findFrontmatter(text)?.end ?? 0));
  const first = lines.findIndex((line) => line.startsWith('description:'));
  const found = new Set<number>();
  if (first < 0) return found;
  for (let at = first; at === first || /^\s/.test(lines[at] ?? ''); at++) found.add(at + 1);
  return found;
}

export function sentencesOf({ sentences: packed }: KnownFile): KnownSentence[] {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  return Array.from({ length: packed.length / SENTENCE_BYTES }, (_, index) => {
    const at = index * SENTENCE_BYTES;
    const flags = view.getUint8(at + 11);
    return {
      digest: bytesToHex(packed.subarray(at, at + 8)),
      head: view.getUint16(at + 8),
      length: view.getUint8(at + 10),
      startsLine: (flags & 1) !== 0,
      isLicence: (flags & 2) !== 0,
      isDescription: (flags & 4) !== 0,
    };
  });
}
