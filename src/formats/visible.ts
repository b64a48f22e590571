const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const PRINTABLE_ASCII = /^[ -~]*$/;

export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Packet text for one line of any report: control and invisible characters are spelled out, as `<U+202E>`. */
export function visible(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text;
  return text.replace(UNSEEN, (character) => (character === '\t' ? ' ' : `<${codePointName(character)}>`));
}

/** Like `visible`, for a long line: rows of code points would bury the words around them. */
export function withShortRuns(text: string): string {
  return visible(text).replace(/((?:<U\+[0-9A-F]{4,6}>){4})(?:<U\+[0-9A-F]{4,6}>){3,}…?/g, '$1…');
}

/** JSON in which no control or invisible character is left raw, so that printing it cannot steer a terminal. */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(/[^\n -~]+/g, (run) => run.replace(UNSEEN, jsonEscape));
}

export function jsonEscape(character: string): string {
  return character
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');
}
