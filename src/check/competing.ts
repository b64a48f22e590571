import type { Packet } from '../model.ts';
import { descriptionOf } from './advice.ts';
import { skillFilesOf } from './loading.ts';
import type { Remark } from './remark.ts';

const FILLER = new Set(
  (
    'the and for with that this from when use used using user users ask asks asked want wants need needs skill any all into your you ' +
    'are can will such like also not but has have its their them they about help helps including include includes via per other'
  ).split(' '),
);
const LEAST_SIMILARITY = 0.5;
const LEAST_SHARED_WORDS = 3;
const WORDS_SHOWN = 5;

/** One skill's description. Its file's hash and its folder's name tell it from the others. */
export interface Contender {
  key: string;
  path: string;
  label: string;
  description: string;
}

export function contendersIn(packet: Packet, target: string): Contender[] {
  return skillFilesOf(packet).map((skill) => ({
    key: `${packet.folderName}/${skill.path} ${skill.sha256}`,
    path: skill.path,
    label: skill.path.includes('/') ? `${target}/${skill.path}` : target,
    description: descriptionOf(skill).description,
  }));
}

/** By each contender's key, a note for every other that it competes with. */
export function competitionAmong(contenders: readonly Contender[]): Map<string, Remark[]> {
  const remarks = new Map<string, Remark[]>();
  for (const { pair, sharedWords } of competingPairs(contenders.map(({ description }) => description))) {
    const [first, second] = pair.map((index) => contenders[index]) as [Contender, Contender];
    const message = `${first.label} and ${second.label} compete for requests about: ${sharedWords.join(', ')}`;
    for (const { key, path } of first.key === second.key ? [first] : [first, second]) {
      remarks.set(key, [...(remarks.get(key) ?? []), { rule: 'advice.competing', path, message }]);
    }
  }
  return remarks;
}

interface Competition {
  /** Indexes of the two descriptions. */
  pair: [number, number];
  sharedWords: string[];
}

/** Pairs of descriptions that share most of their telling words. What a skill says it is not for does not count. */
function competingPairs(descriptions: readonly string[]): Competition[] {
  const bags = descriptions.map(wordsOf);
  const uses = new Map<string, number>();
  for (const bag of bags) for (const stem of bag.keys()) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  // A word in every description of a large catalogue tells nothing apart. The constant keeps this mild for a few skills.
  const weight = (stem: string): number => Math.log((bags.length + 10) / (uses.get(stem) ?? 1));
  const sum = (stems: Iterable<string>): number => [...stems].reduce((total, stem) => total + weight(stem) ** 2, 0);
  const norms = bags.map((bag) => Math.sqrt(sum(bag.keys())));

  return bags.flatMap((left, first) =>
    bags.slice(first + 1).flatMap((right, offset): Competition[] => {
      const second = first + 1 + offset;
      const shared = [...left.keys()].filter((stem) => right.has(stem));
      if (shared.length < LEAST_SHARED_WORDS) return [];
      if (sum(shared) / ((norms[first] ?? 1) * (norms[second] ?? 1)) < LEAST_SIMILARITY) return [];
      const telling = shared.sort((one, other) => weight(other) - weight(one)).slice(0, WORDS_SHOWN);
      return [{ pair: [first, second], sharedWords: telling.map((stem) => left.get(stem) ?? stem) }];
    }),
  );
}

/** From each word's stem to the word. */
function wordsOf(description: string): Map<string, string> {
  const wanted = description.toLowerCase().replace(/\b(?:not for|do not use|don't use)\b[^.]*/g, '');
  const words = (wanted.match(/[\p{L}\p{N}]{3,}/gu) ?? []).filter((word) => !FILLER.has(word));
  return new Map(words.map((word) => [word.replace(/(?<=...)(?:ing|ies|ed|es|s|e|y)$/, ''), word]));
}
