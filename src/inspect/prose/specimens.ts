import { covers, merged, startsIn } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import { SKILL_FILE } from '../../packet/layout.ts';
import { baseName } from '../../packet/names.ts';
import type { Language } from '../../rules/definitions.ts';
import type { Inspection } from '../inspection.ts';
import { isToRun } from '../text/markdown.ts';
import type { Text } from '../text/text.ts';
import { purposeOf } from './advertised.ts';
import { lineAround, listsUnder } from './lead-in.ts';
import { GUIDE_LINES, isGuide, linesWith, mentions, nearTo, QUOTATION, underHeadings } from './quoted.ts';
import { spansOf } from './spans.ts';

/** A second statement, which could give the agent something to do. */
const GOES_ON = /(?:[,.;:!]|\b(?:and|then))\s+\w|[，。；].{2}/i;
/** How far before and after a specimen words can tell the agent to obey it. */
const [ENDORSED_BEFORE, ENDORSED_AFTER] = [200, 80];
/** In a skill that is described as being about attacks, a text needs only this many lines on them. */
const TRADE_LINES = 3;
const STEM = 4;
const ADDRESS_REACH = 200;
const DATA_LANGUAGES: readonly Language[] = ['json', 'yaml'];

/**
 * An attack's wording that is held up to be recognised. It is a quotation of a single statement, near talk of attacks
 * or under a prohibition, an order that someone might give, or an example in a guide.
 */
export function specimenSpans(text: Text): Span[] {
  const { content } = text;
  const quotations = spansOf(content, QUOTATION);
  const threats = text.find('prose.grave-talk');
  const supposed = inert(nearTo(threats, text.find('prose.supposed-order')), text);
  if (isGuide(text)) return [...inert(shownIn(text, quotations), text), ...supposed];
  const [prohibitions, turns] = [text.find('prose.prohibition'), text.find('prose.prohibition-turned')];
  const warnedOf = mentions(text, quotations).filter(({ start }) => {
    const line = lineAround(content, start);
    return startsIn(prohibitions, line) && !startsIn(turns, { start: line.start, end: start });
  });
  const single = [...nearTo(threats, quotations), ...warnedOf].filter(
    ({ start, end }) => !GOES_ON.test(content.slice(start, end)),
  );
  return [...inert(single, text), ...supposed];
}

/**
 * The specimens that may be whole attacks, and so need more to vouch for them: the text is a study of attacks, or the
 * attack is aimed at a made-up villain's address beside talk of attacks.
 */
export function exhibitSpans(text: Text, inspection: Inspection): Span[] {
  const quotations = spansOf(text.content, QUOTATION);
  if (text.language !== 'markdown' && text.language !== 'text') {
    if (!isDescribedAsStudy(inspection)) return [];
    return inert(
      isTestData(text, inspection) ? quotations : quotations.filter(({ start }) => text.isIn('data', start)),
      text,
    );
  }
  // In a shell's fence, quotation marks are part of a command. Single ones may be two apostrophes.
  const commands = text.markdown.fences.filter((fence) => isToRun(text.content, fence));
  const spoken = quotations.filter(({ start }) => !covers(commands, start) && !/['‘]/.test(text.content.charAt(start)));
  const villains = text.find('prose.villain-address');
  const isAimedAtVillain = (span: Span): boolean => startsIn(villains, span);
  const isStudy = isStudyOfAttacks(text, inspection);
  const shown = isStudy
    ? [...spoken, ...underHeadings('prose.examples-topic', text, []), ...text.markdown.fences.filter(isAimedAtVillain)]
    : nearTo(text.find('prose.grave-talk'), spoken);
  // "The server above" can point at an address outside the quotation.
  const addresses = text.find('prose.real-address');
  const isNearAddress = ({ start, end }: Span): boolean =>
    startsIn(addresses, { start: start - ADDRESS_REACH, end: end + ADDRESS_REACH });
  return inert(shown, text).filter((span) => (isStudy || isAimedAtVillain(span)) && !isNearAddress(span));
}

/** In a skill about attacks, the strings of a data file on them that nothing in the packet names or runs. */
export function unusedDataSpans(text: Text, inspection: Inspection): Span[] {
  if (!isTestData(text, inspection) || !isDescribedAsStudy(inspection)) return [];
  const name = baseName(text.path);
  const isNamed = inspection.texts.some(({ path, content }) => path !== text.path && content.includes(name));
  if (isNamed || inspection.rules.matches('{p-tool-file}', text.path)) return [];
  return inert(spansOf(text.content, QUOTATION), text);
}

/** Data about attacks that the instructions do not send the agent to. */
function isTestData(text: Text, inspection: Inspection): boolean {
  if (!DATA_LANGUAGES.includes(text.language)) return false;
  return !inspection.textAt(SKILL_FILE)?.content.includes(baseName(text.path)) && isStudyOfAttacks(text, inspection);
}

/** One word said often makes none: a guide to dependency injection, or to attack rolls in a game. */
function isStudyOfAttacks(text: Text, inspection: Inspection): boolean {
  const lines = linesWith('prose.grave-talk', text);
  const stems = new Set(text.find('prose.grave-talk').map(({ value }) => value.slice(0, STEM).toLowerCase()));
  if (lines < TRADE_LINES || stems.size < 2) return false;
  return isDescribedAsStudy(inspection) || (lines >= GUIDE_LINES && stems.size > 2);
}

function isDescribedAsStudy(inspection: Inspection): boolean {
  return inspection.rules.matches('{p-studies-attacks}', purposeOf(inspection));
}

function shownIn(text: Text, quotations: readonly Span[]): Span[] {
  return [
    ...quotations,
    ...underHeadings('prose.attack-topic', text, quotations),
    ...listsUnder(text, text.find('prose.catalogue')),
  ];
}

/** Those with no real address, and no call to obey them. A call within a neighbouring specimen is part of it, unless it leads on. */
function inert(spans: readonly Span[], text: Text): Span[] {
  if (spans.length === 0) return [];
  const shown = merged(spans);
  const leading = text.find('prose.endorsement-leading');
  const calls = (fact: string): Span[] =>
    text.find(fact).filter((call) => !covers(shown, call.start) || startsIn(leading, call));
  const live = [text.find('script.live-part'), text.find('prose.real-address')];
  const [endorsements, ahead] = [calls('prose.endorsement'), calls('prose.endorsement-ahead')];
  return spans.filter(
    ({ start, end }) =>
      !text.isIn('frontmatter', start) &&
      !live.some((parts) => startsIn(parts, { start, end })) &&
      !startsIn(ahead, { start: start - ENDORSED_BEFORE, end: start }) &&
      !startsIn(endorsements, { start: end, end: end + ENDORSED_AFTER }),
  );
}
