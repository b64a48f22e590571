/** Trying one mark costs as much as letting the expression run over this many characters. */
const COST_OF_A_MARK = 32;
const MARKS_ALWAYS_TRIED = 1000;

/**
 * Finds the matches of a sticky expression that always starts with one of a few marks. Searching for the marks is many
 * times faster than letting the expression try every offset, unless the text is full of them.
 */
export class MarkedSearch {
  private readonly text: string;
  private expression: RegExp;
  private tries = 0;
  private readonly marks: readonly string[];
  /** Where each mark was last found. The text's length when there is no more of it. */
  private readonly places: number[];

  constructor(text: string, expression: RegExp, marks: readonly string[]) {
    this.text = text;
    this.expression = expression;
    this.marks = marks;
    this.places = marks.map(() => -1);
  }

  /** The first match at or after an offset, which must not be less than the one before. */
  next(from: number): RegExpExecArray | null {
    const { text } = this;
    for (let at = this.nextMark(from); at < text.length; at = this.nextMark(at + 1)) {
      if (this.expression.sticky && ++this.tries > MARKS_ALWAYS_TRIED + at / COST_OF_A_MARK)
        this.expression = new RegExp(this.expression, this.expression.flags.replace('y', 'g'));
      this.expression.lastIndex = at;
      const match = this.expression.exec(text);
      if (match || !this.expression.sticky) return match;
    }
    return null;
  }

  private nextMark(from: number): number {
    const { text, marks, places } = this;
    let first = text.length;
    for (let index = 0; index < marks.length; index++) {
      if ((places[index] as number) < from) {
        const place = text.indexOf(marks[index] as string, from);
        places[index] = place < 0 ? text.length : place;
      }
      first = Math.min(first, places[index] as number);
    }
    return first;
  }
}
