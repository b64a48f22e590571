import type { Span } from '../model.ts';

export interface FrontmatterBlock extends Span {
  /** Where the body starts, after the closing line. */
  bodyStart: number;
}

/** The YAML between an opening `---` line and the next line that is `---` alone. Null when either is missing. */
export function findFrontmatter(text: string): FrontmatterBlock | null {
  const opening = /^---[ \t]*\r?\n/.exec(text);
  if (!opening) return null;
  const start = opening[0].length;
  const closingLine = /\n---[ \t]*(?:\r?\n|\r?$)/g;
  closingLine.lastIndex = start - 1;
  const closing = closingLine.exec(text);
  return closing && { start, end: closing.index + 1, bodyStart: closing.index + closing[0].length };
}
