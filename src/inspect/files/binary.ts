import { hasMagic, indexOfMagic, isAllZero } from '../../formats/bytes.ts';
import { sizeInWords } from '../../formats/words.ts';
import { baseName } from '../../packet/names.ts';
import type { Inspection } from '../inspection.ts';
import { languageOf } from '../text/language.ts';
import { expand } from './budget.ts';
import { type BinaryFormat, DAMAGED_IMAGE } from './magic.ts';
import type { Media } from './media.ts';
import { listAs, type ReadMember, readExtract, type Source } from './source.ts';
import { sqliteValues } from './sqlite.ts';
import { stringsOf } from './strings.ts';

const TRAILING_DATA = 'trailing-data';
/** Writers pad to a boundary, and some end a file with a line break. */
const MOST_PADDING = 3;
const SMALLEST_MEASURED = 256;

/** Reads a file that is neither text nor a container. Whatever it is, all the text in it is scanned. */
export async function readBinary(
  source: Source,
  media: Media | null,
  format: BinaryFormat | null,
  readMember: ReadMember,
  inspection: Inspection,
): Promise<void> {
  const name = media?.name ?? format?.name ?? 'unknown binary data';
  listAs(source, media ? name : `${name} (strings only)`, inspection);
  noteDisguise(source, name, inspection);
  if (media) return readMediaParts(source, media, readMember, inspection);

  const content = stringsOf(source.bytes);
  const isCode = format?.kind === 'native' || format?.kind === 'bytecode';
  const places = format?.kind === 'media' ? (['hidden'] as const) : [];
  readExtract(source, { content, how: 'its strings', language: languageOf(source.path, content), places }, inspection);
  if (hasMagic(source.bytes, 'SQLite format 3')) {
    readExtract(source, { content: sqliteValues(source.bytes), how: 'its rows' }, inspection);
  }
  if (isCode) inspection.fact(source.path, `file.${format.kind}`, name);
  if (format?.kind === 'compound') noteCompoundParts(source, content, inspection);
  // A .git folder is never installed, and has a warning of its own.
  if (source.role === 'git') return;
  if (format?.kind === 'sealed') inspection.gap(source.path, `${name} cannot be opened; use zip or tar.gz`);
  if (format?.name === DAMAGED_IMAGE && indexOfMagic(source.bytes, 'zTXt') >= 0) {
    inspection.gap(source.path, 'the image is damaged, so its compressed text cannot be read');
  }
  if (format) return;
  if (looksRandom(source.bytes) && baseName(source.path) !== TRAILING_DATA) {
    inspection.gap(source.path, 'it is encrypted, or compressed in an unknown format');
  } else inspection.fact(source.path, 'file.unknown-binary', sizeInWords(source.bytes.length));
}

/** An agent or an interpreter that is given such a file goes by its name. */
export function noteDisguise({ path, role }: Source, what: string, inspection: Inspection): void {
  const language = languageOf(path, '');
  const isNamedAsText =
    /\.txt$/i.test(path) || ['markdown', 'shell', 'javascript', 'powershell', 'batch'].includes(language);
  // A .pth file is a model's weights as often as it is Python.
  if (role === 'content' && (isNamedAsText || /\.pyw?$/i.test(path)) && !baseName(path).startsWith('._')) {
    inspection.fact(path, 'file.disguised', what);
  }
}

async function readMediaParts(
  source: Source,
  media: Media,
  readMember: ReadMember,
  inspection: Inspection,
): Promise<void> {
  const trailing = source.bytes.subarray(media.end);
  const hasTrailing = trailing.length > MOST_PADDING && !isAllZero(trailing);
  const body = [...media.cuts, media.end].map((end, index) => source.bytes.subarray(media.cuts[index - 1] ?? 0, end));
  const texts = [...body, ...media.comments].map((part) => stringsOf(part));
  for (const { label, bytes } of media.compressed) {
    const expanded = await expand(bytes, 'zlib', inspection);
    if (expanded.ok) texts.push(stringsOf(expanded.bytes));
    else inspection.gap(source.path, `its ${label} cannot be read: ${expanded.limit ?? 'the data is damaged'}`);
  }
  readExtract(source, { content: texts.join('\n\n'), how: 'its metadata', places: ['hidden'] }, inspection);
  if (!hasTrailing) return;
  inspection.fact(source.path, 'file.trailing-data', sizeInWords(trailing.length));
  const firstText = inspection.texts.length;
  await readMember(TRAILING_DATA, trailing);
  for (const text of inspection.texts.slice(firstText)) text.mark('hidden');
}

/** An old Office file is a small file system, whose names are among its strings. */
function noteCompoundParts({ path }: Source, strings: string, inspection: Inspection): void {
  if (strings.includes('_VBA_PROJECT')) inspection.fact(path, 'document.macros', 'VBA macros');
  if (strings.includes('Ole10Native'))
    inspection.fact(path, 'document.macros', 'an embedded file that opens when clicked');
  if (strings.includes('EncryptedPackage')) inspection.gap(path, 'it is an encrypted Office document');
}

/** Compares the entropy with what chance would give for so many bytes. */
function looksRandom(bytes: Uint8Array): boolean {
  if (bytes.length < SMALLEST_MEASURED) return false;
  const counts = new Uint32Array(256);
  for (let at = 0; at < bytes.length; at++) (counts[bytes[at] ?? 0] as number)++;
  const bits = counts.reduce(
    (sum, count) => (count ? sum - (count / bytes.length) * Math.log2(count / bytes.length) : sum),
    0,
  );
  return bits > 7.85 - 220 / bytes.length;
}
