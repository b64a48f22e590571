const PACKET = /\b(the|this|that|a|an|one|each|every|another|its|expanded|whole|known) packet(?![.\-/]?\w)/gi;

/** The HTML is read by buyers, to whom "packet" means nothing. Only for our own sentences, never for an excerpt. */
export function plainWords(sentence: string): string {
  return sentence.replace(PACKET, '$1 skill');
}
