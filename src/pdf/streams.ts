import { hasMagic, indexOfMagic, latin1 } from '../formats/bytes.ts';
import type { Span } from '../model.ts';

/** Longer than any real one, most of which is a page's resources. */
const DICTIONARY_BYTES = 16_384;
const OBJECT_HEADER = /(?<!\d)(\d{1,9})\s{1,9}\d{1,5}\s{1,9}obj/g;

/** A stream as the file holds it, whether or not anything refers to it. The span is that of its data. */
export interface Stream extends Span {
  object: string;
  /** With the escapes in its names undone. */
  dictionary: string;
}

/** Walks the file from its start, since the table of objects need not list every stream. */
export function* streamsOf(bytes: Uint8Array): Generator<Stream> {
  let previousEnd = 0;
  for (let at = indexOfMagic(bytes, 'stream'); at >= 0; at = indexOfMagic(bytes, 'stream', previousEnd)) {
    const before = latin1(bytes.subarray(Math.max(previousEnd, at - DICTIONARY_BYTES), at));
    previousEnd = at + 'stream'.length;
    if (!before.trimEnd().endsWith('>>')) continue;
    const header = [...before.matchAll(OBJECT_HEADER)].at(-1);
    const dictionary = withPlainNames(before.slice(header?.index));
    const start = previousEnd + (hasMagic(bytes, '\r\n', previousEnd) ? 2 : 1);
    const stated = start + (numberIn(dictionary, 'Length') ?? Number.NaN);
    const isAsStated = /^\s{0,4}endstream/.test(latin1(bytes.subarray(stated, stated + 13)));
    const end = isAsStated ? stated : indexOfMagic(bytes, 'endstream', start);
    if (end < 0) return;
    yield { object: header?.[1] ?? `at-${start}`, dictionary, start, end };
    previousEnd = indexOfMagic(bytes, 'endstream', end) + 'endstream'.length;
  }
}

export function withPlainNames(objects: string): string {
  return objects.replace(/#([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** A number that stands in the dictionary itself, and is no reference to another object. */
export function numberIn(dictionary: string, key: string): number | null {
  const digits = new RegExp(`/${key}\\s{1,9}(\\d{1,10})(?!\\d|\\s{1,9}\\d{1,5}\\s{1,9}R)`).exec(dictionary)?.[1];
  return digits === undefined ? null : Number(digits);
}

/** In the order in which they are undone. */
export function filtersOf({ dictionary }: Stream): string[] {
  const names = /\/Filter\s{0,99}(\[[^\]]{0,999}\]|\/\w{1,30})/.exec(dictionary)?.[1] ?? '';
  return names.match(/\w+/g) ?? [];
}
