import type { Span } from '../../model.ts';
import type { Language } from '../../rules/definitions.ts';
import { languageNamed } from '../text/language.ts';
import type { Text } from '../text/text.ts';

/** A stretch of a text that holds code in one language. */
export interface Region extends Span {
  language: Language;
}

/** How a command is derived once its values are filled in. It has been followed already. */
export const RESOLVED_COMMAND = 'the command as it would run';

const SCRIPT_ELEMENT = /<script\b[^>]{0,300}>/gi;
const SIGNS: [Language, RegExp][] = [
  ['python', /^[ \t]*(?:import [\w.]+(?:$|,| as )|from [\w.]+ import |def \w+\()/m],
  ['javascript', /\brequire\(["']|^[ \t]*(?:const|let|import) [\w{[].{0,80}(?: = | from )/m],
];

export function isScript({ language }: Pick<Text, 'language'>): boolean {
  return ['shell', 'python', 'javascript', 'powershell', 'batch', 'other-code'].includes(language);
}

export function regionsOf(text: Text): Region[] {
  const { content, language } = text;
  if (language === 'markup') return scriptElements(content);
  if (language === 'markdown') {
    const fences = text.markdown.fences.map(({ info, body }) => ({
      ...body,
      language: languageIn(content, body, languageNamed(/^\w*/.exec(info)?.[0] ?? '')),
    }));
    const inline = text.markdown.inlineCode.map(({ start, end }): Region => {
      const ticks = /^`+/.exec(content.slice(start, start + 3))?.[0].length ?? 1;
      return { start: start + ticks, end: end - ticks, language: 'shell' };
    });
    return [...fences, ...inline];
  }
  const whole = { start: 0, end: content.length };
  return [{ ...whole, language: languageIn(content, whole, language) }];
}

/** The author picks names and labels, so plain text is read as the code that it looks like. */
function languageIn(content: string, { start, end }: Span, named: Language = 'text'): Language {
  if (named !== 'text') return named;
  const head = content.slice(start, Math.min(end, start + 1000));
  return SIGNS.find(([, sign]) => sign.test(head))?.[0] ?? 'shell';
}

function scriptElements(content: string): Region[] {
  const regions: Region[] = [];
  const closing = /<\/script/gi;
  for (const { 0: tag, index } of content.matchAll(SCRIPT_ELEMENT)) {
    if (index < (regions.at(-1)?.end ?? 0)) continue;
    closing.lastIndex = index + tag.length;
    regions.push({
      start: index + tag.length,
      end: closing.exec(content)?.index ?? content.length,
      language: 'javascript',
    });
  }
  return regions;
}
