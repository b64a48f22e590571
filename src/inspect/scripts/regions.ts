import type { Span } from '../../model.ts';
import type { Meter } from '../../packet/budget.ts';
import type { Language } from '../../rules/definitions.ts';
import type { FlowLanguage } from '../../rules/flow-rows.ts';
import { languageNamed } from '../text/language.ts';
import type { Text } from '../text/text.ts';

/** A stretch of a text that holds code in one language. */
export interface Region extends Span {
  language: Language;
}

/** A stretch of a text that is read as code. */
export interface Code extends Span {
  text: Text;
}

/** Code that is being followed. */
export interface Job extends Code {
  meter: Meter;
  /** The packet's own files, by the names under which this one imports them. */
  imports: ReadonlyMap<string, readonly Text[]>;
  isImported: boolean;
}

/** How a command is derived once its values are filled in. It has been followed already. */
export const RESOLVED_COMMAND = 'the command as it would run';

const SCRIPT_LANGUAGES: Language[] = ['shell', 'python', 'javascript', 'powershell', 'batch', 'other-code'];
const SCRIPT_ELEMENT = /<script\b[^>]{0,300}>/gi;
const LONGEST_SNIFF = 4000;
const SIGNS: [Language, RegExp][] = [
  ['python', /[\n\r][ \t]{0,12}(?:import [\w.]{1,60}(?:\r?$|,| as )|from [\w.]{1,60} import |def \w{1,60}\()/m],
  ['javascript', /[\n\r][ \t]{0,12}(?:const|let|import) [\w{[].{0,80}(?: = | from )/],
  ['shell', /[\n\r][ \t]{0,12}(?:RUN |(?:- )?run: )?(?:curl|wget) /],
  ['powershell', /[\n\r][ \t]{0,12}(?:\$\w{1,60} ?= ?)?(?:Invoke|Get|New)-\w{3,30} /],
];
const known = new WeakMap<Text, Region[]>();
const knownInline = new WeakMap<Text, Region[]>();

export function isScript({ language }: Text): boolean {
  return SCRIPT_LANGUAGES.includes(language);
}

/** By file name or fence label. Without one, code is taken for shell. */
export function regionsOf(text: Text): readonly Region[] {
  const regions = known.get(text) ?? findRegions(text);
  known.set(text, regions);
  return regions;
}

export function inlineRegionsOf(text: Text): readonly Region[] {
  const regions = knownInline.get(text) ?? findInlineRegions(text);
  knownInline.set(text, regions);
  return regions;
}

function findRegions(text: Text): Region[] {
  const { content, language } = text;
  if (language === 'markup') return scriptElements(content);
  if (language !== 'markdown') return [{ start: 0, end: content.length, language: shellUnless(language) }];
  return text.markdown.codeFences.map(({ info, body }) => ({
    start: body.start,
    end: body.end,
    language: shellUnless(languageNamed(/^\w*/.exec(info)?.[0] ?? '')),
  }));
}

function findInlineRegions({ content, markdown }: Text): Region[] {
  return markdown.inlineCode.map(({ start, end }) => {
    const ticks = content.startsWith('```', start) ? 3 : content.startsWith('``', start) ? 2 : 1;
    return { start: start + ticks, end: end - ticks, language: 'shell' };
  });
}

/** The code of one language in a text of another: a document's fences, a page's scripts, or a file under a false name. */
export function codeIn(text: Text, language: FlowLanguage): Code[] {
  if (['shell', 'python', 'javascript', 'json'].includes(text.language)) return [];
  if (language === 'shell' && text.language === 'text' && text.find('script.shell-sign').length === 0) return [];
  const regions = regionsOf(text).filter((region) => mayBeIn(language, region, text));
  // One word does nothing by itself, and most inline code is one word.
  const inline =
    language === 'shell' ? inlineRegionsOf(text).filter((region) => /[\s$,]/.test(codeOf({ ...region, text }))) : [];
  return [...regions, ...inline].map(({ start, end }) => ({ text, start, end }));
}

export function codeOf({ text, start, end }: Code): string {
  return text.content.slice(start, end);
}

/** The author picks names and labels, so code is also read as the languages that it looks like. */
function mayBeIn(language: Language, region: Region, text: Text): boolean {
  if (region.language === language) return true;
  // A search for a line break is much faster than one for the start of a line.
  const head = `\n${text.content.slice(region.start, Math.min(region.end, region.start + LONGEST_SNIFF))}`;
  return SIGNS.some(([signed, sign]) => signed === language && sign.test(head));
}

function shellUnless(language: Language = 'text'): Language {
  return language === 'text' ? 'shell' : language;
}

function scriptElements(content: string): Region[] {
  const regions: Region[] = [];
  const closing = /<\/script/gi;
  for (const { 0: tag, index } of content.matchAll(SCRIPT_ELEMENT)) {
    if (index < (regions.at(-1)?.end ?? 0)) continue;
    closing.lastIndex = index + tag.length;
    const end = closing.exec(content)?.index ?? content.length;
    regions.push({ start: index + tag.length, end, language: 'javascript' });
  }
  return regions;
}
