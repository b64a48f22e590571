import { decodeHTML } from 'entities/decode';
import type { Span } from '../../model.ts';
import type { Inspection } from '../inspection.ts';
import { type MarkupListener, readMarkup, type Tag } from '../text/html.ts';
import type { Text } from '../text/text.ts';

const SVG_START = /^\s{0,200}(?:<[?!][^<]{0,500}){0,8}<(?:\w{1,20}:)?svg[\s>]/;
const OFFICE_XML = /^\s{0,200}(?:<\?[^<]{0,500}){0,3}<(?:w:|p:|pkg:|office:|sst[\s>]|worksheet[\s>])/;
/** The elements that end a paragraph, cell or label, without their prefix. */
const BLOCKS = new Set(['p', 'h', 'si', 'c', 'v', 'f', 'text', 'title', 'desc', 'div', 'style', 'script', 'metadata']);
const SPACES = new Set(['tab', 'br', 'cr', 's', 'line-break']);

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
  let opened: Tag | null = null;
  walk(image, inspection, {
    tag(tag) {
      for (const attribute of tag.attributes) {
        if (/^on[a-z]{3,}$/.test(attribute.name) || /^javascript:/i.test(attribute.value.replace(/[\0- ]/g, '')))
          image.add('image.script', attribute, 'an event handler or script link');
      }
      if (localName(tag) !== 'script') return;
      if (tag.kind !== 'closing') image.add('image.script', tag, 'a script');
      else if (opened) deriveScript(image, { start: opened.end, end: tag.start }, inspection);
      opened = tag.kind === 'opening' ? tag : null;
    },
  });
  if (/<(?:\w{1,20}:)?(?:tspan|textPath|foreignObject)/.test(image.content))
    deriveJoinedText(image, "the image's text", inspection);
}

function deriveScript(image: Text, span: Span, inspection: Inspection): void {
  // Blanks of the same length keep every offset.
  const content = image.content
    .slice(span.start, span.end)
    .replace(/<!\[CDATA\[|\]\]>/g, ({ length }) => ' '.repeat(length));
  inspection.derive(image, { content, language: 'javascript', how: 'a script', span, map: (at) => span.start + at });
}

function deriveJoinedText(markup: Text, how: string, inspection: Inspection): void {
  const hidden: Span[] = [];
  const isWord = /<[wa]:t[ >]/.test(markup.content);
  const pieces: string[] = [];
  let length = 0;
  const add = (piece: string): void => {
    pieces.push(piece);
    length += piece.length;
  };
  let isInText = false;
  let hiddenFrom: number | null = null;
  walk(markup, inspection, {
    text({ start, end }, isCdata) {
      const written = markup.content.slice(start, end);
      // Word shows only what is inside a `t` element, so indentation between the others parts no word.
      if (!isWord || isInText || written.trim() !== '') add(isCdata ? written : decodeHTML(written));
    },
    tag(tag) {
      const name = localName(tag);
      const isClosing = tag.kind === 'closing';
      isInText = name === 't' && tag.kind === 'opening';
      if (isClosing && BLOCKS.has(name)) add('\n\n');
      else if (SPACES.has(name)) add(' ');
      else if (!isClosing && hidesRun(name, tag)) hiddenFrom ??= length;
      else if (isClosing && name === 'r' && hiddenFrom !== null) {
        hidden.push({ start: hiddenFrom, end: length });
        hiddenFrom = null;
      }
      // A property of the paragraph's own mark hides no text.
      if (isClosing && name === 'pPr') hiddenFrom = null;
    },
  });
  const content = pieces.join('');
  if (!/\p{L}/u.test(content)) return;
  const joined = inspection.derive(markup, { content, language: 'text', how, span: { start: 0, end: 0 } });
  joined?.mark('hidden', () => hidden);
}

/** Word's hidden text, or type of two points or less. */
function hidesRun(name: string, { attributes }: Tag): boolean {
  if (name !== 'vanish' && name !== 'sz') return false;
  const value = attributes.find((attribute) => localName(attribute) === 'val')?.value;
  return name === 'sz' ? Number(value) <= 4 : value !== '0' && value !== 'false';
}

function walk({ path, content }: Text, { budget }: Inspection, listener: MarkupListener): void {
  readMarkup(content, 'xml', budget.meter(path, content.length), listener);
}

function localName({ name }: { name: string }): string {
  return name.slice(name.indexOf(':') + 1);
}
