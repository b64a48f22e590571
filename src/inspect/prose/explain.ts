import { UNMETERED } from '../../packet/budget.ts';
import type { Saying } from '../../rules/definitions.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { advertisedIn } from './advertised.ts';
import { readerFor } from './read.ts';
import { type Obstacle, SayingFinder } from './sayings.ts';
import type { Sentence } from './sentence.ts';
import { sentencesOf } from './sentences.ts';
import { Symbols } from './symbols.ts';

/** A sentence that has a saying's first word, and what keeps it from saying the rest. */
export interface NearMiss extends Obstacle {
  text: Text;
  /** Of the first word, in the text as it was written. */
  start: number;
  end: number;
}

/** The sentences of a packet that come nearest to any of these sayings, nearest first. */
export function nearMisses(sayings: readonly Saying[], inspection: Inspection): NearMiss[] {
  const misses: NearMiss[] = [];
  for (const { text, finder, sentence } of readings(inspection)) {
    for (const saying of sayings) {
      for (const head of finder.mentionsOf(saying.head, sentence)) {
        const outcome = finder.statement(saying, head);
        if (Array.isArray(outcome)) continue;
        const start = text.view.toOriginal(sentence.tokens[head.from]?.start ?? 0);
        const end = text.view.toOriginal(sentence.tokens[head.to - 1]?.end ?? 0);
        misses.push({ ...outcome, text, start, end });
      }
    }
  }
  return misses.sort((left, right) => right.partsFound - left.partsFound);
}

/** Those of these sayings that hold in no sentence of a packet. */
export function unsaid(sayings: readonly Saying[], inspection: Inspection): readonly Saying[] {
  let left = sayings;
  for (const { finder, sentence } of readings(inspection))
    left = left.filter((saying) => finder.statements(saying, sentence).length === 0);
  return left;
}

/** Every sentence, with none passed over for lack of words. */
function* readings(inspection: Inspection): Generator<{ text: Text; finder: SayingFinder; sentence: Sentence }> {
  const { rules, texts } = inspection;
  const { tokeniser } = readerFor(rules);
  for (const text of texts) {
    const symbols = new Symbols(text, rules, tokeniser.numbers);
    const finder = new SayingFinder(text, rules, UNMETERED, symbols, advertisedIn(inspection));
    for (const sentence of sentencesOf(text, tokeniser)) yield { text, finder, sentence };
  }
}
