/** The word, and not a part of a name such as `packet.link`. */
const PACKET = /(?<=[a-z] )packet(?![./-]?(?!s\b)\w)/g;

/** The HTML is read by buyers, to whom "packet" means nothing. Only for our own sentences, never for an excerpt. */
export function plainWords(sentence: string): string {
  return sentence.replace(PACKET, 'skill');
}
