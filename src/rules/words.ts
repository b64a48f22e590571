import * as v from 'valibot';
import { PLACES, type Saying, TONGUES, type Tongue, type WordClass } from './definitions.ts';

type Words = Record<string, WordClass>;

const CLASSES = '[a-z][a-z0-9.-]*(?:\\|[a-z][a-z0-9.-]*)*';
const SAYING = new RegExp(`^(?:not )?${CLASSES}(?: > ${CLASSES})?(?: @ ${CLASSES})?(?: [+~-] ${CLASSES})*$`);

const oneOrMore = v.pipe(
  v.union([v.string(), v.pipe(v.array(v.string()), v.nonEmpty())], 'must be text or a list of texts'),
  v.transform((value) => [value].flat()),
);
const joinedBy = (joint: string) =>
  v.optional(
    v.pipe(
      oneOrMore,
      v.transform((items) => items.join(joint)),
    ),
  );
const phrases = joinedBy(', ');

export const sayingsSchema = v.pipe(
  oneOrMore,
  v.check(
    (sayings) => sayings.every((saying) => SAYING.test(saying)),
    'write a saying as [not] ACT [> OBJECT] [@ PLACE] [+ WITH] [~ NEAR] [- UNLESS]',
  ),
  v.transform((sayings) => sayings.map(parseSaying)),
);

export const wordClassSchema = v.strictObject({
  verbs: phrases,
  words: phrases,
  ...(Object.fromEntries(TONGUES.map((tongue) => [tongue, phrases])) as Record<Tongue, typeof phrases>),
  match: joinedBy('|'),
  unadvertised: v.optional(v.boolean()),
  says: v.optional(sayingsSchema),
  in: v.optional(v.array(v.picklist(PLACES))),
});

function parseSaying(source: string): Saying {
  const negated = source.startsWith('not ');
  const [head = '', ...parts] = source.slice(negated ? 'not '.length : 0).split(/ (?=[>@+~-] )/);
  const marked = (mark: string): string[][] =>
    parts.filter((part) => part.startsWith(mark)).map((part) => part.slice(2).split('|'));
  const [object, place] = [marked('>')[0], marked('@')[0]];
  return {
    negated,
    head: head.split('|'),
    object,
    place,
    with: marked('+'),
    near: marked('~'),
    unless: marked('-').flat(),
  };
}

export function writeSaying({ negated, head, object, place, with: others, near, unless }: Saying): string {
  const marked = (mark: string, lists: readonly (string[] | undefined)[]): string[] =>
    lists.flatMap((names) => (names ? `${mark} ${names.join('|')}` : []));
  return [
    (negated ? 'not ' : '') + head.join('|'),
    ...marked('>', [object]),
    ...marked('@', [place]),
    ...marked('+', others),
    ...marked('~', near),
    ...unless.map((name) => `- ${name}`),
  ].join(' ');
}

export function classesIn({ head, object = [], place = [], with: others, near, unless }: Saying): string[] {
  return [head, object, place, ...others, ...near, unless].flat();
}

/** The classes that a class is made from: in its sayings, and as `{name}` in its phrases. */
export function classesUnder({ says = [], verbs, words }: WordClass): string[] {
  const named = Array.from(`${verbs} ${words}`.matchAll(/\{([^{}]*)\}/g), ([, name = '']) => name);
  return [...says.flatMap(classesIn), ...named];
}

/** Throws if these name a class that does not exist, or one that is made from itself. */
export function checkClasses(names: readonly string[], words: Words, above: readonly string[] = []): void {
  for (const name of names) {
    const wordClass = Object.hasOwn(words, name) ? words[name] : undefined;
    if (!wordClass) throw new Error(`unknown class of words ${name}`);
    if (above.includes(name)) throw new Error(`the class of words ${name} is made from itself`);
    checkClasses(classesUnder(wordClass), words, [...above, name]);
  }
}
