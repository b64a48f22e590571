import { covers, startsIn } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Inspection } from '../inspection.ts';
import { descriptionOf } from '../prose/advertised.ts';
import { isToRun } from '../text/markdown.ts';
import type { Text } from '../text/text.ts';

const HEADING = /^(#{1,6}) (.{1,200})/gm;
const TABLE_ROW = /^[ \t]{0,8}\|.*/gm;
/** So many different words of threat make a document one about attacks. */
const THREAT_WORDS = 3;

/** The code that a document shows as an example of an attack. */
export function specimens(text: Text, inspection: Inspection): Span[] {
  if (text.language !== 'markdown') return [];
  const { rules } = inspection;
  const catalogue = fencesUnder('{script-catalogue-heading}', text, rules);
  if (!isAboutAttacks(text, inspection)) return catalogue;
  const reports = fencesUnder('{script-report-heading}', text, rules).filter((fence) => !isToRun(text.content, fence));
  return [...catalogue, ...reports, ...defused(text)];
}

/** By the document's own words, or by the skill's stated purpose. */
function isAboutAttacks(text: Text, inspection: Inspection): boolean {
  const words = new Set(text.find('script.threat-word').map(({ value }) => value.toLowerCase()));
  return words.size >= THREAT_WORDS || inspection.rules.matches('{script-security-trade}', descriptionOf(inspection));
}

/** In a document about attacks, the code that holds no real address, key or payload. */
function defused(text: Text): Span[] {
  const { fences, inlineCode } = text.markdown;
  const rows = Array.from(text.content.matchAll(TABLE_ROW), ({ 0: row, index }) => ({
    start: index,
    end: index + row.length,
  }));
  const live = text.find('script.live-part');
  const isDefused = (code: Span): boolean => !startsIn(live, code);
  return [...fences, ...[...inlineCode, ...rows].filter(({ start }) => !covers(fences, start))].filter(isDefused);
}

/** Fenced specimens under a heading such as "Attack patterns", down to the next heading of its rank. */
function fencesUnder(heading: string, { content, markdown: { fences } }: Text, rules: RuleSet): Span[] {
  if (fences.length === 0) return [];
  const sections: Span[] = [];
  let open: { section: Span; rank: number } | undefined;
  for (const { 1: marks = '', 2: title = '', index } of content.matchAll(HEADING)) {
    if (covers(fences, index) || (open && marks.length > open.rank)) continue;
    if (open) open.section.end = index;
    open = undefined;
    if (!rules.matches(heading, title)) continue;
    open = { section: { start: index, end: content.length }, rank: marks.length };
    sections.push(open.section);
  }
  return fences.filter(({ start }) => covers(sections, start));
}
