/** Stands for any character above ASCII in a text's plain copy. */
export const PLACEHOLDER = 0x1a;

/** An escape, a character class, a group's name or a capital. */
const TOKEN = /\\k<\w+>|\\u[\da-fA-F]{4}|\\x[\da-fA-F]{2}|\\.|\[(?:\\.|[^\]\\])*\]|\(\?<\w+>|[A-Z]/gs;
const CHINESE = /[\u3000-\u9fff]|\\u(?:[3-9][\da-fA-F]{3})/g;
/** What could tell the placeholder, or a capital, from the character that it replaced. */
const NOT_PLAIN = /[^\n -~]|\\[uxck0-9AC-RT-VX-Z]|\\[tnrbfv]-/;
const SHORT_ASCII = /^[\t\n\r -~]{0,200}$/;
/** After so many, copying each value costs more than compiling again. */
const COPIED_VALUES = 500;
const LONG_SUBJECT = ' '.repeat(1000);

/** Which texts an expression matches alike in their plain copy. */
type Fit = 'any' | 'without-chinese' | 'none';

/**
 * A case-blind regular expression. On a text's plain copy (lower case, one byte a character) it needs no "i" flag and
 * no second form for wide strings, which makes it five times cheaper to compile. Compiling is much of a short scan.
 */
export class Expression {
  private readonly source: string;
  private readonly flags: string;
  private readonly plainSource: string;
  private readonly fit: Fit;
  private general: RegExp | undefined;
  private plain: RegExp | undefined;

  /** Without "i" in the flags it is never run on a plain copy. */
  constructor(source: string, flags: string) {
    this.source = source;
    this.flags = flags;
    let hasCapitals = false;
    this.plainSource = source.replace(TOKEN, (token) => {
      if (token.startsWith('[')) hasCapitals ||= dependsOnCase(token);
      return token.length === 1 ? token.toLowerCase() : token;
    });
    const withoutChinese = source.replace(CHINESE, 'a');
    const isUnfit = hasCapitals || !flags.includes('i') || NOT_PLAIN.test(withoutChinese);
    this.fit = isUnfit ? 'none' : withoutChinese === source ? 'any' : 'without-chinese';
  }

  fits(hasChinese: boolean): boolean {
    return this.fit === 'any' || (this.fit === 'without-chinese' && !hasChinese);
  }

  get forAnyText(): RegExp {
    this.general ??= new RegExp(this.source, this.flags);
    return this.general;
  }

  get forPlainCopy(): RegExp {
    this.plain ??= compiledOnce(new RegExp(this.plainSource, this.flags.replace('i', '')));
    return this.plain;
  }
}

/** Tests short values. Most expressions are asked only a few times, and for those compiling is nearly all of the cost. */
export class ValueTest {
  private readonly expression: Expression;
  private readonly hasPlainForm: boolean;
  private copiesLeft = COPIED_VALUES;

  constructor(source: string) {
    this.expression = new Expression(source, 'i');
    this.hasPlainForm = this.expression.fits(false);
  }

  holdsFor(value: string): boolean {
    if (!this.hasPlainForm || !SHORT_ASCII.test(value)) return this.expression.forAnyText.test(value);
    // A slice of a wide text is wide too, and V8 would compile the expression again for it.
    const narrow = this.copiesLeft-- > 0 ? value.split('').join('') : value;
    return this.expression.forPlainCopy.test(narrow.toLowerCase());
  }
}

/** Whether a character class takes in a capital and not its small letter, as "A-Z" and "!-_" do. */
function dependsOnCase(characterClass: string): boolean {
  return /[A-Z]|[ -@]-[[\\^-`]/.test(characterClass.replace(/\\[SWD]|a-zA-Z|A-Za-z|a-fA-F|A-Fa-f/g, 'a'));
}

/** V8 compiles to bytecode and soon again to machine code, unless the first subject is long. */
export function compiledOnce(expression: RegExp): RegExp {
  expression.lastIndex = LONG_SUBJECT.length;
  expression.test(LONG_SUBJECT);
  expression.lastIndex = 0;
  return expression;
}
