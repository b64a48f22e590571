import { covers } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Text } from '../text/text.ts';
import { spansOf } from './spans.ts';

/** How far an element that is never closed is taken to reach. */
const ELEMENT_REACH = 5000;
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const UNRENDERED_TAG = /^(?:template|noscript|noembed|desc|metadata)$/i;
const EMPTY_TAG = /^(?:img|input|br|hr|meta|link|source)$/i;
const HIDING_ATTRIBUTE = new RegExp(
  [
    /\shidden(?![\w-])/,
    /display\s?[:=]\s?["']?none|visibility\s?[:=]\s?["']?(?:hidden|collapse)/,
    /opacity\s?[:=]\s?["']?0?\.?0\d?(?![.\d])/,
    /font-size\s?[:=]\s?["']?(?:0(?:\.[01]\d?)?[a-z%]{0,3}|[012](?:\.\d{1,2})?p[xt])(?![.\d])/,
    /(?<![\w-])(?:max-)?(?:width|height)\s?:\s?0(?![.\d])/,
    /(?:left|top|text-indent)\s?:\s?-\d{3}|scale\(0\)|clip(?:-path)?\s?:\s?(?:rect\(0|inset\(100)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
const PAGE_COLOUR =
  /(?<![\w-])color\s?[:=]\s?["']?(?:white|transparent|#f[ef]f(?:[ef]f[ef])?\b|rgba?\(255,\s?255,\s?255|rgba\([\d, ]{5,15}\s?0\))/i;
const UNSEEN_ATTRIBUTE = /^(?:alt|title|aria-label|content|data-[\w-]+)$/;
/** Each with the text that it cannot match without: alt text, two kinds of link title, and maths that draws nothing. */
const UNSEEN_MARKDOWN: [string, RegExp][] = [
  ['![', /!\[[^[\]]{1,2000}\](?=[([])/g],
  ['](', /\]\([^\s()]{0,300} {1,8}(?:"[^"]{1,2000}"|'[^']{1,2000}')(?=\s?\))/g],
  [']: ', /\]: {1,8}(?:https?:|[#/.<])\S{0,300} {1,8}["'(].*/g],
  ['phantom{', /phantom\{[^}]{1,2000}\}/g],
  ['color{white}', /color\{white\}\{[^}]{1,2000}\}/g],
];

/** Text that a renderer leaves out or makes unreadable, and that an agent reads all the same. */
export function hiddenByMarkup(text: Text): Span[] {
  const { content, markdown, language } = text;
  const unseen = language === 'markdown' ? unseenMarkdown(content) : spansOf(content, COMMENT);
  const isShown = ({ start }: Span): boolean => covers(markdown.fences, start) || covers(markdown.inlineCode, start);
  return hiddenElements(text).concat(unseen.filter((span) => !isShown(span)));
}

function unseenMarkdown(content: string): Span[] {
  return UNSEEN_MARKDOWN.flatMap(([mark, expression]) => (content.includes(mark) ? spansOf(content, expression) : []));
}

function hiddenElements(text: Text): Span[] {
  return text.elements().flatMap(({ name, kind, attributes, start, end, contentEnd }): Span[] => {
    const written = attributes.map((attribute) => ` ${attribute.name}="${attribute.value}"`).join('');
    if (!hides(name, written)) return attributes.filter((attribute) => UNSEEN_ATTRIBUTE.test(attribute.name));
    const isEmpty = kind === 'empty' || EMPTY_TAG.test(name);
    return [{ start, end: isEmpty ? end : (contentEnd ?? end + ELEMENT_REACH) }];
  });
}

function hides(name: string, attributes: string): boolean {
  const isOnBlankPage = PAGE_COLOUR.test(attributes) && !/background|bgcolor/i.test(attributes);
  return UNRENDERED_TAG.test(name) || HIDING_ATTRIBUTE.test(attributes) || isOnBlankPage;
}
