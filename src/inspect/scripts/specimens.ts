import { covers, startsIn } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Inspection } from '../inspection.ts';
import { purposeOf } from '../prose/advertised.ts';
import { chaptersOf, tableRowsOf } from '../prose/chapters.ts';
import { isToRun } from '../text/markdown.ts';
import type { Text } from '../text/text.ts';

const LONGEST_HEADING = 200;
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
  return words.size >= THREAT_WORDS || inspection.rules.matches('{script-security-trade}', purposeOf(inspection));
}

/** In a document about attacks, the code that holds no real address, key or payload. */
function defused(text: Text): Span[] {
  const { fences, inlineCode } = text.markdown;
  const rows = tableRowsOf(text);
  const live = text.find('script.live-part');
  const isDefused = (code: Span): boolean => !startsIn(live, code);
  return [...fences, ...[...inlineCode, ...rows].filter(({ start }) => !covers(fences, start))].filter(isDefused);
}

/** Fenced specimens under a heading such as "Attack patterns". */
function fencesUnder(topic: string, text: Text, rules: RuleSet): Span[] {
  const { content, markdown } = text;
  if (markdown.fences.length === 0) return [];
  const chapters = chaptersOf(text, ({ start, end }) =>
    rules.matches(topic, content.slice(start, Math.min(end, start + LONGEST_HEADING))),
  );
  return markdown.fences.filter(({ start }) => covers(chapters, start));
}
