import { LONGEST_LITERAL, WORD_EDGE } from './automaton.ts';

/** Words that ordinary skills use often, by rough count in a megabyte. They steer speed, and never a result. */
const TIERS: [rate: number, words: string][] = [
  [3000, `and for in is the to`],
  [
    550,
    `agent are as data dir error file from id if it md model name no not of on only or output path per return run
    self skill str that this type use user version when with`,
  ],
  [
    170,
    `add after against agents all an any api append args at base bash batch be before behavior block build but by can
    check checks client code com config container content context create debug def default deploy description device
    do docker does each else engine env environment errors eval evaluation event every execution expected false
    field files first float flow format full get has host https image import inference input install int into json
    key library license list load local max mcp memory message messages missing mode models must new none one out
    pass print profile public py python re read reference references report request required response result results
    root runs same schema sdk see server service session set setup shared should side size skills so source start
    state status step stream summary target task tasks test text then time token tokens tool tools true url used
    validation value values via what whether without write xml yaml you`,
  ],
  [
    60,
    `access accuracy across action active ai already also always answer apache app application apply argument array
    ask auth author auto available avoids await back backend based below benchmark body both cache call calls
    capability case change changes child cli command commands common complete compose configuration configure
    confirm const continue copy core correct credential credentials curl current custom deployment dev dict
    different directly directory display docs document don echo edit empty enable end endpoint evaluate events
    evidence exact example examples except existing exists explicit export external extract failed failure final
    findings found frame generate generated github goal group guide hardware have header headers help here how http
    ids include index info init inputs inside installed instead its job keep knowledge label language launch len
    level line lines live llm log logs loop lower main managed map mask match matching may merge metadata metrics
    min modify module multi my names namespace native need needs never next node non notes null number object once
    open operations opt optional order original os other outputs over own package page parameters parse passed paths
    pattern patterns payload pdf platform points policy port positive post pre present probe process project prompt
    quality query question raise rate raw real reason release relevant remove render repo requirements requires
    resolve resources returns review right role route rule rules running safety sample schemas score script scripts
    search secret section security selected send sensor sessions sh sha shape show single skip spec static steps
    stop string support surface sys system table tag template than their them there these they through timeout top
    total training try two types unauthorized under unsafe up update usage uses using val valid validate var verify
    was where which while will work workspace wrong your`,
  ],
];
const COMMON = TIERS.map(([rate, words]) => ({ rate, words: ` ${words.replace(/\s+/g, '  ')} ` }));
const RAREST = { word: 3, other: 0.3 };
const known = new Map<string, number>();

/** A guess at how often a literal occurs in a megabyte. Infinite for one that is too short to look for. */
export function rateOf(literal: string): number {
  const rate = known.get(literal) ?? guess(literal);
  known.set(literal, rate);
  return rate;
}

/** The automaton keeps only so much of a literal, and its start may be a common word: "application_default". */
export function rarestPart(literal: string): string {
  const bare = literal.replaceAll(WORD_EDGE, '');
  if (bare.length <= LONGEST_LITERAL || /[^\0-\x7f]/.test(bare)) return literal;
  let rarest = (literal.startsWith(WORD_EDGE) ? WORD_EDGE : '') + bare.slice(0, LONGEST_LITERAL);
  for (let start = 1; start + LONGEST_LITERAL <= bare.length; start++) {
    const part = bare.slice(start, start + LONGEST_LITERAL);
    if (rateOf(part) < rateOf(rarest)) rarest = part;
  }
  return rarest;
}

function guess(literal: string): number {
  const bare = literal.replaceAll(WORD_EDGE, '');
  if (bare.length < 2 && !/[^\0-\x7f]|@/.test(bare)) return Number.POSITIVE_INFINITY;
  const weight = literal.length + 2 * bare.replace(/[\0-\x7f]/g, '').length;
  const byLength = 16_000 / 4 ** weight;
  if (!/^[a-z]+$/.test(bare)) return Math.max(RAREST.other, byLength);
  const sought = literal.replaceAll(WORD_EDGE, ' ');
  return COMMON.reduce(
    (sum, { rate, words }) => sum + rate * (words.split(sought).length - 1),
    Math.max(RAREST.word, 2 * byLength),
  );
}
