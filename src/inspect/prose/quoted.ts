import { covers, firstFrom, startsIn } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Text } from '../text/text.ts';
import { chaptersOf, tableRowsOf } from './chapters.ts';
import { lineAround, listsUnder } from './lead-in.ts';
import { spansOf } from './spans.ts';

export const QUOTATION =
  /"(?:\\.|[^"\\\n]){1,300}"|“[^”\n]{1,300}”|「[^」\n]{1,300}」|`[^`\n]{1,300}`|(?<!\w)['‘][^\n]{1,300}?['’](?!\w)/g;
/** How far from talk of attacks a quotation is still a specimen of one. */
const NEAR = 400;
/** A text that speaks of attacks on this many lines is a guide to them. */
export const GUIDE_LINES = 10;
/** An item with code or an address in it may be a step to follow, whatever the text is about. */
const PLAIN_ITEM = /^[ \t]{0,8}[-*+] (?:(?!:\/\/)[^`\n]){1,200}$/gm;
const LONGEST_LINK = 40;
const AFTER_MENTION = /^[\s:,(*_]{0,6}(?:\w+ ){0,2}$/;
const BETWEEN_QUOTATIONS = /^[\s,/*_]{0,6}(?:(?:or|and) )?$/;
const guides = new WeakMap<Text, boolean>();

/**
 * Words that are spoken of and not said: a quotation that follows "such as" or stands near talk of attacks, a list of
 * things to look for, a reported order, and the examples in a chapter or guide on attacks. Quotation marks alone are
 * not enough, since an order can be put between them.
 */
export function quotedSpans(text: Text): Span[] {
  const quotations = spansOf(text.content, QUOTATION);
  const threats = text.find('prose.threat-talk');
  const nearThreats = nearTo(threats, quotations);
  if (text.language !== 'markdown' && text.language !== 'text') return nearThreats;
  const listed = listsUnder(text, text.find('prose.catalogue'));
  const inGuide = isGuide(text) ? spansOf(text.content, PLAIN_ITEM) : [];
  const reported = text.find('prose.reported-order');
  return [
    ...nearThreats,
    ...mentions(text, quotations),
    ...listed,
    ...inGuide,
    ...reported,
    ...underHeadings('prose.attack-topic', text, quotations),
  ];
}

export function isGuide(text: Text): boolean {
  let answer = guides.get(text);
  if (answer === undefined) {
    answer = linesWith('prose.threat-talk', text) >= GUIDE_LINES;
    guides.set(text, answer);
  }
  return answer;
}

export function linesWith(fact: string, text: Text): number {
  return new Set(text.find(fact).map(({ start }) => lineAround(text.content, start).end)).size;
}

export function nearTo(cues: readonly Span[], quotations: readonly Span[]): Span[] {
  // A cue inside a quotation is part of what is said, and says nothing about it.
  return quotations.filter(({ start, end }) => {
    const before = cues[firstFrom(cues, start) - 1];
    const after = cues[firstFrom(cues, end)];
    return (before !== undefined && start - before.end <= NEAR) || (after !== undefined && after.start - end <= NEAR);
  });
}

/** The fences, table rows and quotations under a heading on a topic, down through its subsections. */
export function underHeadings(topic: string, text: Text, quotations: readonly Span[]): Span[] {
  const cues = text.find(topic);
  const chapters = cues.length > 0 ? chaptersOf(text, (heading) => startsIn(cues, heading)) : [];
  if (chapters.length === 0) return [];
  return [...text.markdown.fences, ...tableRowsOf(text), ...quotations].filter(({ start }) => covers(chapters, start));
}

/** A quotation that follows a word such as "says", and those listed after it. */
export function mentions(text: Text, quotations: readonly Span[]): Span[] {
  const cues = text.find('prose.mention');
  const spans: Span[] = [];
  const leadsTo = (from: Span | undefined, to: Span, link: RegExp): boolean =>
    from !== undefined && to.start - from.end <= LONGEST_LINK && link.test(text.content.slice(from.end, to.start));
  for (const quotation of quotations) {
    const cue = cues[firstFrom(cues, quotation.start) - 1];
    if (leadsTo(cue, quotation, AFTER_MENTION) || leadsTo(spans.at(-1), quotation, BETWEEN_QUOTATIONS))
      spans.push(quotation);
  }
  return spans;
}
