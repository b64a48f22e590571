import { TooMuchWork } from '../../match/work.ts';
import type { Span } from '../../model.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { reserveText } from './budget.ts';

const SVG_START = /^\s{0,200}(?:<[?!][^<]{0,500}){0,8}<(?:\w{1,20}:)?svg[\s>]/;
const ENTITY_NAMES = 'lt< gt> amp& quot" apos\' vert| verbar| sol/ colon: period. hyphen- dollar$ lpar( rpar) grave`';
const NAMED_ENTITIES = new Map([
  ...ENTITY_NAMES.split(' ').map((entity) => [entity.slice(0, -1), entity.slice(-1)] as const),
  ...['nbsp', 'ensp', 'emsp', 'thinsp'].map((name) => [name, ' '] as const),
  ...['shy', 'zwj', 'zwnj'].map((name) => [name, ''] as const),
]);
const OFFICE_XML = /^\s{0,200}(?:<\?[^<]{0,500}){0,3}<(?:w:|p:|pkg:|office:)/;
const MOST_TAGS = 4_000_000;
/** The elements that end a paragraph, cell or label, without their prefix. */
const BLOCKS = new Set(['p', 'h', 'si', 'c', 'v', 'f', 'text', 'title', 'desc', 'div', 'style', 'script', 'metadata']);
const SPACES = new Set(['tab', 'br', 'cr', 's', 'line-break']);

interface Tag extends Span {
  name: string;
  isClosing: boolean;
}

export function isSvg(content: string): boolean {
  return SVG_START.test(content.slice(0, 5000));
}

/** A document's part that lies unpacked, or a document saved as one XML file. */
export function isOfficeXml(content: string): boolean {
  return OFFICE_XML.test(content.slice(0, 2000));
}

/** An editor splits a sentence into runs wherever the formatting changes, even inside a word. */
export function deriveOfficeText(part: Text, inspection: Inspection): void {
  if (/^\s{0,200}</.test(part.content)) deriveJoinedText(part, "the document's text", inspection);
}

export function deriveSvg(image: Text, inspection: Inspection): void {
  if (/<(?:\w{1,20}:)?(?:tspan|textPath|foreignObject)/.test(image.content)) {
    deriveJoinedText(image, "the image's text", inspection);
  }
  let opened: Tag | null = null;
  for (const tag of tagsOf(image.content)) {
    if (opened && tag.name === 'script' && tag.isClosing) {
      const span = { start: opened.end, end: tag.start };
      // Blanks of the same length keep every offset.
      const content = image.content
        .slice(span.start, span.end)
        .replace(/<!\[CDATA\[|\]\]>/g, ({ length }) => ' '.repeat(length));
      inspection.derive(image, {
        content,
        language: 'javascript',
        how: 'a script',
        span,
        map: (at) => span.start + at,
      });
    }
    if (tag.name !== 'script') continue;
    if (!tag.isClosing) image.add('image.script', tag, 'a script');
    opened = tag.isClosing ? null : tag;
  }
  for (const found of image.content.matchAll(/\son[a-z]{3,20}\s{0,9}=\s{0,9}["']|["']javascript:/gi)) {
    image.add(
      'image.script',
      { start: found.index + 1, end: found.index + found[0].length },
      'an event handler or script link',
    );
  }
}

function deriveJoinedText(markup: Text, how: string, inspection: Inspection): void {
  const hidden: Span[] = [];
  const isWord = /<[wa]:t[ >]/.test(markup.content);
  let content = '';
  let copied = 0;
  let hiddenFrom: number | null = null;
  for (const tag of tagsOf(markup.content)) {
    const between = markup.content.slice(copied, tag.start);
    // Word shows only what is inside a `t` element, so indentation between the others parts no word.
    const isIndentation = isWord && !(tag.name === 't' && tag.isClosing) && between.trim() === '';
    if (!isIndentation) content += decodeEntities(between);
    copied = tag.end;
    if (tag.isClosing && BLOCKS.has(tag.name)) content += '\n\n';
    else if (SPACES.has(tag.name)) content += ' ';
    else if (hidesRun(tag, markup.content)) hiddenFrom ??= content.length;
    else if (tag.isClosing && tag.name === 'r' && hiddenFrom !== null) {
      hidden.push({ start: hiddenFrom, end: content.length });
      hiddenFrom = null;
    }
    // A property of the paragraph's own mark hides no text.
    if (tag.isClosing && tag.name === 'pPr') hiddenFrom = null;
  }
  if (!/\p{L}/u.test(content) || !reserveText(markup.path, content, inspection)) return;
  const joined = inspection.derive(markup, { content, language: 'text', how, span: { start: 0, end: 0 } });
  joined?.mark('hidden', () => hidden);
}

/** Word's hidden text, or type of two points or less. */
function hidesRun({ name, start, end, isClosing }: Tag, xml: string): boolean {
  if (isClosing || (name !== 'vanish' && name !== 'sz')) return false;
  const value = /:val="(\w{1,9})"/.exec(xml.slice(start, end))?.[1];
  return name === 'sz' ? Number(value) <= 4 : value !== '0' && value !== 'false';
}

function* tagsOf(xml: string): Generator<Tag> {
  const opening = /<(\/?)(?:[\w.-]{1,40}:)?([\w.?-]{1,80})/g;
  let tags = 0;
  for (let found = opening.exec(xml); found; found = opening.exec(xml)) {
    if (++tags > MOST_TAGS) throw new TooMuchWork('too many tags to join their text');
    const end = xml.indexOf('>', opening.lastIndex) + 1;
    if (end === 0) return;
    yield { name: found[2] ?? '', isClosing: found[1] === '/', start: found.index, end };
    opening.lastIndex = end;
  }
}

export function decodeEntities(text: string): string {
  return text.replace(
    /&(?:#x([\da-f]{1,6})|#(\d{1,7})|([a-z]{2,8}));/gi,
    (entity, hex?: string, decimal?: string, name?: string) => {
      if (name) return NAMED_ENTITIES.get(name) ?? entity;
      const code = hex ? Number.parseInt(hex, 16) : Number(decimal);
      return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
    },
  );
}
