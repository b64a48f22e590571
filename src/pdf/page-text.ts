interface Glyph {
  unicode: string;
  width: number;
}

export interface Operators {
  fnArray: number[];
  argsArray: unknown[][];
}

type OperatorCodes = Record<string, number>;

/** A gap of this share of the font's size is a space. Widths are in thousandths of it. */
const WORD_GAP = 0.15;

/** Every glyph that a page draws, wherever it draws it. PDF.js's own text leaves out what is off the page. */
export function drawnText({ fnArray, argsArray }: Operators, codes: OperatorCodes): string {
  let text = '';
  let fontSize = 1;
  let advance = 0;
  for (const [index, code] of fnArray.entries()) {
    const args = argsArray[index] ?? [];
    if (code === codes.setFont) fontSize = Math.abs(Number(args[1])) || 1;
    if (code === codes.moveText || code === codes.setLeadingMoveText) {
      if (args[1] !== 0) text += '\n';
      else if (Number(args[0]) - advance > WORD_GAP * fontSize) text += ' ';
      advance = 0;
    }
    if (code === codes.nextLine || code === codes.setTextMatrix || code === codes.endText) {
      text += '\n';
      advance = 0;
    }
    if (code !== codes.showText) continue;
    for (const glyph of args[0] as (Glyph | number)[]) {
      text += typeof glyph !== 'number' ? glyph.unicode : -glyph > WORD_GAP * 1000 ? ' ' : '';
      advance += ((typeof glyph === 'number' ? -glyph : glyph.width) * fontSize) / 1000;
    }
  }
  return text.replace(/\n+/g, '\n');
}
