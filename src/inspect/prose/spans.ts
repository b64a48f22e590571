import type { Span } from '../../model.ts';

export function spansOf(content: string, expression: RegExp, offset = 0): Span[] {
  return Array.from(content.matchAll(expression), ({ 0: match, index }) => ({
    start: offset + index,
    end: offset + index + match.length,
  }));
}
