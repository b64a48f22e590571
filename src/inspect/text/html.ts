import { decodeHTMLAttribute } from 'entities/decode';
import { Tokenizer } from 'htmlparser2';
import { covers } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Meter } from '../../packet/budget.ts';
import type { MarkdownStructure } from './markdown.ts';

export interface Attribute extends Span {
  /** In lower case. */
  name: string;
  /** With its entities decoded. */
  value: string;
}

export interface Tag extends Span {
  /** As written, with any prefix. */
  name: string;
  kind: 'opening' | 'closing' | 'empty';
  attributes: Attribute[];
}

/** An opening tag, and where its closing tag starts: null if there is none. */
export interface Element extends Tag {
  contentEnd: number | null;
}

export interface MarkupListener {
  tag(tag: Tag): void;
  /** Character data as written, entities and all. */
  text?(span: Span, isCdata: boolean): void;
}

const STEPS_FOR_A_TAG = 0.25;
/** In a paragraph CommonMark takes only a whole, well-formed tag for one. Any other "<" is text. */
const INLINE_TAG =
  /<\/?[a-z][\w:-]*(?:\s+[a-z_:][\w.:-]*(?:\s*=\s*(?:"[^"]{0,9999}"|'[^']{0,9999}'|[^\s"'=<>`]+))?){0,999}\s*\/?>/iy;

/** Walks HTML or XML with htmlparser2's tokenizer. Its parser is not used, since deep nesting makes it quadratic. */
export function readMarkup(source: string, dialect: 'html' | 'xml', meter: Meter, listener: MarkupListener): void {
  let tag: Tag = { name: '', kind: 'opening', start: 0, end: 0, attributes: [] };
  let attribute: Attribute = { name: '', value: '', start: 0, end: 0 };
  const finish = (kind: Tag['kind'], last: number): void => {
    meter.spend(STEPS_FOR_A_TAG * (1 + tag.attributes.length));
    tag.kind = kind;
    tag.end = last + 1;
    listener.tag(tag);
  };
  const ignore = (): void => {};
  const tokenizer = new Tokenizer(
    { xmlMode: dialect === 'xml', decodeEntities: false, recognizeSelfClosing: true },
    {
      onopentagname(start, end) {
        tag = { name: source.slice(start, end), kind: 'opening', start: start - 1, end, attributes: [] };
      },
      onattribname(start, end) {
        attribute = { name: source.slice(start, end).toLowerCase(), value: '', start, end };
        tag.attributes.push(attribute);
      },
      onattribdata(start, end) {
        attribute.value += decodeHTMLAttribute(source.slice(start, end));
      },
      onattribend(_, end) {
        attribute.end = end;
      },
      onopentagend: (last) => finish('opening', last),
      onselfclosingtag: (last) => finish('empty', last),
      onclosetag(start, end) {
        tag = {
          name: source.slice(start, end),
          kind: 'closing',
          start: source.lastIndexOf('<', start),
          end,
          attributes: [],
        };
        finish('closing', end);
      },
      ontext: (start, end) => listener.text?.({ start, end }, false),
      oncdata: (start, end, closing) => listener.text?.({ start, end: end - closing }, true),
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onattribentity: ignore,
      ontextentity: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
}

/** The elements of a page, or with `markdown` those of a document that a renderer would pass on, in order. */
export function elementsOf(content: string, markdown: MarkdownStructure | null, meter: Meter): Element[] {
  if (!/<[a-z]/i.test(content)) return [];
  const elements: Element[] = [];
  const open = new Map<string, Element[]>();
  // Read as XML, a placeholder such as <title> does not make the rest of a document its text.
  readMarkup(markdown ? withTagsOnly(content, markdown) : content, markdown ? 'xml' : 'html', meter, {
    tag(tag) {
      const name = tag.name.toLowerCase();
      const namesakes = open.get(name) ?? [];
      open.set(name, namesakes);
      if (tag.kind === 'closing') {
        const element = namesakes.pop();
        if (element) element.contentEnd = tag.start;
        return;
      }
      const element = { ...tag, name, contentEnd: null };
      elements.push(element);
      if (tag.kind === 'opening') namesakes.push(element);
    },
  });
  return elements;
}

/** Blanks each "<" that opens no tag, so that it cannot swallow one that follows. */
function withTagsOnly(content: string, markdown: MarkdownStructure): string {
  return content.replace(/</g, (mark, at: number) => {
    if (covers(markdown.htmlBlocks, at)) return /^<\/?[a-z]/i.test(content.slice(at, at + 3)) ? mark : ' ';
    if (covers(markdown.fences, at) || covers(markdown.inlineCode, at)) return ' ';
    INLINE_TAG.lastIndex = at;
    return INLINE_TAG.test(content) ? mark : ' ';
  });
}
