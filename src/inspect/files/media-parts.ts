import { isAllZero } from '../../formats/bytes.ts';
import { sizeInWords } from '../../formats/words.ts';
import type { Inspection } from '../inspection.ts';
import { expandBriefly, expandBrotli } from './expand.ts';
import { InnerData, outside } from './inner-data.ts';
import type { Input, ReadMember } from './input.ts';
import type { Media, Part } from './media/parts.ts';
import { stringsOf } from './strings.ts';

export const TRAILING_DATA = 'trailing-data';
/** Writers pad to a boundary, and some end a file with a line break. */
const MOST_PADDING = 3;

/** Reads all that an image, font or recording holds besides what it shows or plays. */
export async function readMediaParts(
  input: Input,
  media: Media,
  readMember: ReadMember,
  inspection: Inspection,
): Promise<void> {
  const { path, bytes } = input;
  const inner = new InnerData(input, readMember, inspection);
  await inspection.attempt(path, async () => {
    for (const [index, end] of [...media.cuts, media.end].entries()) {
      inner.keep(stringsOf(bytes.subarray(media.cuts[index - 1] ?? 0, end)));
    }
    for (const part of media.parts) await readPart(part, inner, inspection, path);
    for (const { start, end } of outside(media.apart, media.end)) await inner.search(bytes.subarray(start, end), start);
  });
  inner.finish('its metadata');

  const trailing = bytes.subarray(media.end);
  if (trailing.length <= MOST_PADDING || isAllZero(trailing)) return;
  inspection.fact(path, 'file.trailing-data', sizeInWords(trailing.length));
  const firstText = inspection.texts.length;
  await readMember(TRAILING_DATA, trailing);
  for (const text of inspection.texts.slice(firstText)) text.mark('hidden');
}

async function readPart(
  { kind, label, bytes }: Part,
  inner: InnerData,
  inspection: Inspection,
  path: string,
): Promise<void> {
  if (kind === 'text') return inner.keep(stringsOf(bytes));
  if (kind === 'private' || kind === 'device') return inner.readPrivate(label, bytes, kind === 'device');
  if (kind === 'brotli') {
    const content = expandBrotli(bytes, inspection, path);
    if (content.ok) return inner.readExpanded(label, content.bytes, 1, stringsOf);
    return inspection.gap(path, whyUnread(label, content.limit));
  }
  const expanded = expandBriefly(bytes, 'zlib', inspection, path);
  if (expanded.ok) await inner.readExpanded(label, expanded.bytes, 1, kind === 'pixels' ? undefined : stringsOf);
  else if (kind !== 'pixels') inspection.gap(path, whyUnread(label, expanded.limit));
  // An image may have more pixels than a file may have bytes.
  if (!expanded.ok && expanded.limit) return;
  await inner.readPrivate(label, bytes.subarray(expanded.ok ? expanded.consumed : 0), true);
}

function whyUnread(label: string, limit: string | null): string {
  return `its ${label} cannot be read: ${limit ?? 'the data is damaged'}`;
}
