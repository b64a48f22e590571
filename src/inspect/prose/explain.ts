import type { RuleSet } from '../../rules/rule-set.ts';
import type { Text } from '../text/text.ts';
import { moodOf } from './mood.ts';
import { readerFor } from './read.ts';
import type { Mention } from './sentence.ts';
import { sentencesOf } from './sentences.ts';

/** For each sentence, its listed words with their classes, and why an act does not count. It holds packet text. */
export function explainReading(text: Text, rules: RuleSet): string[] {
  return Array.from(sentencesOf(text, readerFor(rules).tokeniser), (sentence) => {
    const classes = new Map<string, Set<string>>();
    for (const mention of [...sentence.mentions.values()].flat().sort((left, right) => left.from - right.from)) {
      const words = sentence.tokens.slice(mention.from, mention.to).map(({ word }) => word.text);
      const label = words.join(' ') + remarkOn(mention);
      classes.set(label, (classes.get(label) ?? new Set()).add(mention.name));
    }
    return Array.from(classes, ([label, names]) => `${label} = ${[...names].join('|')}`).join('; ');
  });
}

function remarkOn(mention: Mention): string {
  if (!mention.form) return '';
  const mood = moodOf(mention);
  return mood === 'done' ? '' : mood ? ' (negated)' : ' (not said to be done)';
}
