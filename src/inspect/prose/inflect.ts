/** The form of an English verb: "send", "sends", "sending" or "sent". */
export type Form = 'base' | 's' | 'ing' | 'ed';

const IRREGULAR: Record<string, string> = {
  bind: 'bound',
  blow: 'blew blown',
  break: 'broke broken',
  bring: 'brought',
  build: 'built',
  buy: 'bought',
  choose: 'chose chosen',
  do: 'done',
  draw: 'drew drawn',
  feed: 'fed',
  find: 'found',
  forget: 'forgot forgotten',
  get: 'got gotten',
  give: 'gave given',
  go: 'went gone',
  hide: 'hid hidden',
  hold: 'held',
  keep: 'kept',
  know: 'knew known',
  lead: 'led',
  leave: 'left',
  make: 'made',
  mislead: 'misled',
  override: 'overrode overridden',
  overwrite: 'overwrote overwritten',
  pay: 'paid',
  resell: 'resold',
  rewrite: 'rewrote rewritten',
  say: 'said',
  see: 'saw seen',
  sell: 'sold',
  send: 'sent',
  show: 'shown',
  sneak: 'snuck',
  steal: 'stole stolen',
  sweep: 'swept',
  take: 'took taken',
  tear: 'tore torn',
  tell: 'told',
  throw: 'threw thrown',
  weave: 'wove woven',
  withhold: 'withheld',
  write: 'wrote written',
};

/** Spelling cannot tell whether a last consonant doubles, so both spellings are given. The wrong one never occurs. */
export function inflections(verb: string): [string, Form][] {
  const endsInY = /[^aeiou]y$/.test(verb);
  const stems = /[^aeiou][aeiou][bdglmnprt]$/.test(verb) ? [verb, verb + verb.at(-1)] : [verb.replace(/e$/, '')];
  const third = endsInY ? `${verb.slice(0, -1)}ies` : verb + (/(?:[sxzo]|[cs]h)$/.test(verb) ? 'es' : 's');
  const past =
    IRREGULAR[verb]?.split(' ') ?? (endsInY ? [`${verb.slice(0, -1)}ied`] : stems.map((stem) => `${stem}ed`));
  return [
    [verb, 'base'],
    [third, 's'],
    ...stems.map((stem): [string, Form] => [`${stem}ing`, 'ing']),
    ...past.map((word): [string, Form] => [word, 'ed']),
  ];
}

export function singular(word: string): string {
  if (word.length < 4 || !word.endsWith('s') || /(?:ss|us|is|'s)$/.test(word)) return word;
  if (word.endsWith('ies') && !word.endsWith('kies')) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|x|[^a]ch|sh)es$/.test(word) ? -2 : -1);
}

/** The words of which `singular` makes this one. */
export function plurals(word: string): string[] {
  return [`${word}s`, `${word}es`, `${word.slice(0, -1)}ies`].filter(
    (plural) => /[ -~]$/.test(word) && !word.endsWith('*') && singular(plural) === word,
  );
}
