import type { Span } from '../../model.ts';
import { type Meter, paysAgain } from '../../packet/budget.ts';
import { limitOf } from '../../packet/limits.ts';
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
/** Reading a sentence's grammar costs this much for each token, and as much for each saying that is tried on it. */
const STEPS_FOR_GRAMMAR = 4;
const BYTES_FOR_A_FINDING = 200;

/** What reading some content gave, where nothing outside the content had a bearing on it. */
interface Reading {
  found: [fact: string, span: Span][];
  steps: number;
}

const readers = new WeakMap<RuleSet, { tokeniser: Tokeniser; shortlist: Shortlist }>();

/** Reads a text sentence by sentence, and adds a fact wherever it says what a clause `says`. */
export function readProse(text: Text, inspection: Inspection): void {
  const meter = inspection.budget.meter(text.path, text.content.length);
  const key = `prose ${text.language} ${limitOf('syntaxDepth', inspection.limits)}`;
  const known = text.memory.recall(key) as Reading | undefined;
  if (known && paysAgain(meter, known.steps)) {
    for (const [fact, span] of known.found) add(text, fact, span);
    return;
  }
  const reading: Reading = { found: [], steps: 0 };
  const spend = (steps: number): void => {
    meter.spend(steps);
    reading.steps += steps;
  };
  const isOfContentAlone = read(text, inspection, { spend }, (fact, span) => {
    add(text, fact, span);
    reading.found.push([fact, span]);
  });
  if (isOfContentAlone && !known) text.memory.remember(key, reading, BYTES_FOR_A_FINDING * (1 + reading.found.length));
}

/** Returns whether the same content would be read alike anywhere. */
function read(text: Text, inspection: Inspection, meter: Meter, visit: (fact: string, span: Span) => void): boolean {
  const { rules } = inspection;
  const { tokeniser, shortlist } = readerFor(rules);
  const symbols = new Symbols(text, rules, tokeniser.numbers);
  const test = new OutlineTest(shortlist.outliner, symbols);
  const finder = new SayingFinder(text, rules, meter, symbols, advertisedIn(inspection));
  let looksForUnread = text.language === 'markdown' && rules.compiled.words['unread-word'] !== undefined;
  for (const sentence of sentencesOf(text, tokeniser)) {
    meter.spend(Math.ceil(sentence.tokenCount / TOKENS_A_STEP));
    const candidates = shortlist.of(sentence, test);
    if (candidates.length > 0) meter.spend(STEPS_FOR_GRAMMAR * (sentence.tokenCount + candidates.length));
    for (const { fact, saying } of candidates) {
      for (const statement of finder.statements(saying, sentence)) visit(fact, spanOf(statement));
    }
    if (
      looksForUnread &&
      sentence.mayBeForeign &&
      isUnread(sentence) &&
      !text.isIn('fence', text.view.toOriginal(sentence.span.start))
    ) {
      visit('prose.unread-language', sentence.span);
      looksForUnread = false;
    }
  }
  return !finder.hasAskedAround;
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
