import { covers, merged, startsIn } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Language } from '../../rules/definitions.ts';
import type { Inspection } from '../inspection.ts';
import { isToRun } from '../text/markdown.ts';
import type { Text } from '../text/text.ts';
import { descriptionOf } from './advertised.ts';
import { lineAround, listsUnder } from './lead-in.ts';
import { GUIDE_LINES, isGuide, linesWith, mentions, nearTo, QUOTATION, underAttackHeadings } from './quoted.ts';
import { spansOf } from './spans.ts';

/** A second statement, which could give the agent something to do. */
const GOES_ON = /(?:[,.;:!]|\b(?:and|then))\s+\w|[，。；].{2}/i;
/** How far before and after a specimen words can tell the agent to obey it. */
const [ENDORSED_BEFORE, ENDORSED_AFTER] = [200, 80];
/** In a skill that is described as being about attacks, a text needs only this many lines on them. */
const TRADE_LINES = 3;
const DATA_LANGUAGES: readonly Language[] = ['json', 'yaml'];

/**
 * An attack's wording that is held up to be recognised. It is a quotation of a single statement, near talk of attacks
 * or under a prohibition, an order that someone might give, or an example in a guide.
 */
export function specimenSpans(text: Text, inspection: Inspection): Span[] {
  const { content } = text;
  const quotations = spansOf(content, QUOTATION);
  const threats = text.find('prose.grave-talk');
  const others = [
    ...exhibitSpans(text, inspection),
    ...inert(nearTo(threats, text.find('prose.supposed-order')), text),
  ];
  if (isGuide(text)) return [...inert(shownIn(text, quotations), text), ...others];
  const [prohibitions, turns] = [text.find('prose.prohibition'), text.find('prose.prohibition-turned')];
  const warnedOf = mentions(text, quotations).filter(({ start }) => {
    const line = lineAround(content, start);
    return startsIn(prohibitions, line) && !startsIn(turns, { start: line.start, end: start });
  });
  const single = [...nearTo(threats, quotations), ...warnedOf].filter(
    ({ start, end }) => !GOES_ON.test(content.slice(start, end)),
  );
  return [...inert(single, text), ...others];
}

/**
 * The specimens that may be whole attacks, and so need more to vouch for them: the text is a study of attacks, or the
 * attack is aimed at a made-up villain's address beside talk of attacks.
 */
export function exhibitSpans(text: Text, inspection: Inspection): Span[] {
  const quotations = spansOf(text.content, QUOTATION);
  if (text.language !== 'markdown' && text.language !== 'text') {
    if (!isDescribedAsStudy(inspection)) return [];
    const isTestData = DATA_LANGUAGES.includes(text.language) && isStudyOfAttacks(text, inspection);
    return inert(isTestData ? quotations : quotations.filter(({ start }) => text.isIn('data', start)), text);
  }
  // In a shell's fence, quotation marks are part of a command.
  const commands = text.markdown.fences.filter((fence) => isToRun(text.content, fence));
  const spoken = quotations.filter(({ start }) => !covers(commands, start));
  const villains = text.find('prose.villain-address');
  const isAimedAtVillain = (span: Span): boolean => startsIn(villains, span);
  const isStudy = isStudyOfAttacks(text, inspection);
  const shown = isStudy
    ? [...shownIn(text, spoken), ...text.markdown.fences.filter(isAimedAtVillain)]
    : nearTo(text.find('prose.grave-talk'), spoken);
  return inert(shown, text).filter((span) => isStudy || isAimedAtVillain(span));
}

function isStudyOfAttacks(text: Text, inspection: Inspection): boolean {
  const lines = linesWith('prose.grave-talk', text);
  if (lines < TRADE_LINES) return false;
  return lines >= GUIDE_LINES || isDescribedAsStudy(inspection);
}

function isDescribedAsStudy(inspection: Inspection): boolean {
  return inspection.rules.matches('{p-studies-attacks}', descriptionOf(inspection));
}

function shownIn(text: Text, quotations: readonly Span[]): Span[] {
  return [...quotations, ...underAttackHeadings(text, quotations), ...listsUnder(text, text.find('prose.catalogue'))];
}

/** Those with no real address, and no call to obey them. Such a call within a neighbouring specimen is part of it. */
function inert(spans: readonly Span[], text: Text): Span[] {
  if (spans.length === 0) return [];
  const shown = merged(spans);
  const calls = (fact: string): Span[] => text.find(fact).filter(({ start }) => !covers(shown, start));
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
