import type { Span } from '../../model.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { advertisedIn } from './advertised.ts';
import { OutlineTest } from './outline.ts';
import { SayingFinder, type Statement } from './sayings.ts';
import { sentencesOf } from './sentences.ts';
import { Shortlist } from './shortlist.ts';
import { Symbols } from './symbols.ts';
import { Tokeniser } from './tokens.ts';
import { isUnread } from './unread.ts';

const TOKENS_A_STEP = 3;

const readers = new WeakMap<RuleSet, { tokeniser: Tokeniser; shortlist: Shortlist }>();

/** Reads a text sentence by sentence, and adds a fact wherever it says what a clause `says`. */
export function readProse(text: Text, inspection: Inspection): void {
  const { rules, budget } = inspection;
  const { tokeniser, shortlist } = readerFor(rules);
  const meter = budget.meter(text.path, text.content.length);
  const symbols = new Symbols(text, rules, tokeniser.numbers);
  const test = new OutlineTest(shortlist.outliner, symbols);
  const finder = new SayingFinder(text, rules, meter, symbols, advertisedIn(inspection));
  let looksForUnread = text.language === 'markdown' && rules.compiled.words['unread-word'] !== undefined;
  for (const sentence of sentencesOf(text, tokeniser)) {
    meter.spend(Math.ceil(sentence.tokenCount / TOKENS_A_STEP));
    for (const { fact, saying } of shortlist.of(sentence, test)) {
      for (const statement of finder.statements(saying, sentence)) add(text, fact, spanOf(statement));
    }
    if (
      looksForUnread &&
      sentence.mayBeForeign &&
      isUnread(sentence) &&
      !text.isIn('fence', text.view.toOriginal(sentence.span.start))
    ) {
      add(text, 'prose.unread-language', sentence.span);
      looksForUnread = false;
    }
  }
}

export function readerFor(rules: RuleSet): { tokeniser: Tokeniser; shortlist: Shortlist } {
  let reader = readers.get(rules);
  if (!reader) {
    const tokeniser = new Tokeniser(rules);
    reader = { tokeniser, shortlist: new Shortlist(rules, tokeniser.numbers) };
    readers.set(rules, reader);
  }
  return reader;
}

/** From the first to the last of the mentions in the act's own sentence. */
function spanOf(statement: Statement): Span {
  const { sentence } = statement[0];
  const own = statement.filter((mention) => mention.sentence === sentence);
  let from = Math.min(...own.map((mention) => mention.from));
  while (from > 0 && sentence.some(from - 2, from, (at) => sentence.is(at, 'not') || sentence.is(at, 'without')))
    from--;
  if (sentence.word(from - 1) === 'do') from--;
  const last = sentence.tokens[Math.max(...own.map(({ to }) => to)) - 1];
  return { start: sentence.tokens[from]?.start ?? 0, end: last?.end ?? 0 };
}

function add(text: Text, fact: string, { start, end }: Span): void {
  const { view } = text;
  const words = view.text.slice(start, end).replace(/\s+/g, ' ').replace(/\.$/, '');
  text.add(fact, { start: view.toOriginal(start), end: view.toOriginal(end) }, words);
}
