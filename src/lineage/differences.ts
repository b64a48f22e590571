import type { Lineage, PacketFile } from '../model.ts';
import { align, type Digested } from './align.ts';
import { type KnownPacket, type KnownSentence, sentencesOf } from './known-packet.ts';
import { linesOf } from './sentences.ts';
import type { Specimen } from './specimen.ts';

/** The lines and files in which the specimen differs from its original. A line that only moved is neither added nor gone. */
export function differences(specimen: Specimen, known: KnownPacket): Pick<Lineage, 'added' | 'removed' | 'files'> {
  const before = new Map(known.files.map(({ path, sha256 }) => [path, sha256]));
  const after = new Map(specimen.files.map(({ path, sha256 }) => [path, sha256]));
  const [knownDigests, digests] = [new Set(before.values()), new Set(after.values())];
  const changed = specimen.files.filter(({ sha256 }) => !knownDigests.has(sha256));
  const sentences = known.files.filter(({ sha256 }) => !digests.has(sha256)).flatMap(sentencesOf);
  const texts = changed.map((file) => specimen.digested(file) ?? { words: [], sentences: [], digests: [] });
  const { kept, covered } = align(sentences, texts, specimen.hash);
  return {
    added: changed.flatMap((file, index) => {
      const text = specimen.digested(file);
      return text ? addedRanges(file, text, covered[index]) : wholeFile(file, specimen.text(file));
    }),
    removed: linesGone(sentences, kept),
    files: {
      modified: [...after.keys()].filter((path) => before.has(path) && before.get(path) !== after.get(path)),
      added: [...after.keys()].filter((path) => !before.has(path)),
      removed: [...before.keys()].filter((path) => !after.has(path)),
    },
  };
}

/** A blank line does not end a range. */
function addedRanges({ path }: PacketFile, { sentences }: Digested, covered?: Uint8Array): Lineage['added'] {
  const isNew = new Map<number, boolean>();
  for (const { start, length, line } of sentences) {
    isNew.set(line, isNew.get(line) || covered?.subarray(start, start + length).includes(0) !== false);
  }
  const ranges: Lineage['added'] = [];
  let open: Lineage['added'][number] | undefined;
  for (const [line, isAdded] of isNew) {
    if (!isAdded) open = undefined;
    else if (open) open.to = line;
    else {
      open = { path, from: line, to: line };
      ranges.push(open);
    }
  }
  return ranges;
}

function wholeFile({ path }: PacketFile, text: string | null): Lineage['added'] {
  return text === null ? [] : [{ path, from: 1, to: linesOf(text.trimEnd()).length }];
}

function linesGone(sentences: readonly KnownSentence[], kept: Set<KnownSentence>): number {
  const gone = new Set<number>();
  let line = 0;
  for (const sentence of sentences) {
    if (sentence.startsLine) line++;
    if (!kept.has(sentence)) gone.add(line);
  }
  return gone.size;
}
