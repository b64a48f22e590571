/** The longest run of white space in a folded view. Longer runs are shortened, so a pattern's space spans any. */
export const LONGEST_SPACE = 24;

const SPACE = `(?:\\s{1,${LONGEST_SPACE}})`;
const PHRASE_SPACE = `(?:[\\s*_\`>#/]{1,${LONGEST_SPACE + 6}})`;
const DEEPEST_TERM = 12;
/** An escape, a character class, a term or a space. The first two are matched only to be left alone. */
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\{([a-z][a-z0-9.-]*)\}| /gs;

export type Terms = Readonly<Record<string, readonly string[]>>;

/** A pattern's regular expression, with its terms and spaces written out. Throws on an unknown or circular term. */
export function expandPattern(source: string, phrase: boolean, terms: Terms): string {
  const expanded = expand(source, phrase ? PHRASE_SPACE : SPACE, terms, 0);
  // Not \b: an underscore is emphasis, and a phrase may start with "~" or end in Chinese.
  return phrase ? `(?<![a-zA-Z0-9])(?:${expanded})(?![a-zA-Z0-9])` : expanded;
}

export function termsIn(source: string): string[] {
  return Array.from(source.matchAll(TOKEN), (token) => token[1]).filter((name) => name !== undefined);
}

function expand(source: string, space: string, terms: Terms, depth: number): string {
  return source.replace(TOKEN, (token, name: string | undefined) => {
    if (name === undefined) return token === ' ' ? space : token;
    const items = Object.hasOwn(terms, name) ? terms[name] : undefined;
    if (!items) throw new Error(`unknown term {${name}}; write a literal brace as \\{`);
    if (depth > DEEPEST_TERM) throw new Error(`the term {${name}} refers to itself`);
    return `(?:${expand(items.join('|'), space, terms, depth + 1)})`;
  });
}
