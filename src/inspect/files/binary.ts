import { hasMagic, indexOfMagic } from '../../formats/bytes.ts';
import { sizeInWords } from '../../formats/words.ts';
import { baseName } from '../../packet/names.ts';
import type { Inspection } from '../inspection.ts';
import { languageOf } from '../text/language.ts';
import { type Input, listAs, type ReadMember, readExtract } from './input.ts';
import { type BinaryFormat, DAMAGED_IMAGE, looksRandom } from './magic.ts';
import type { Media } from './media/parts.ts';
import { readMediaParts, TRAILING_DATA } from './media-parts.ts';
import { sqliteValues } from './sqlite.ts';
import { stringsOf } from './strings.ts';

/** Reads a file that is neither text nor a container. Whatever it is, all the text in it is scanned. */
export async function readBinary(
  input: Input,
  media: Media | null,
  format: BinaryFormat | null,
  readMember: ReadMember,
  inspection: Inspection,
): Promise<void> {
  const name = media?.name ?? format?.name ?? 'unknown binary data';
  listAs(input, media ? name : `${name} (strings only)`, inspection);
  noteDisguise(input, name, inspection);
  if (media) return readMediaParts(input, media, readMember, inspection);

  const content = stringsOf(input.bytes);
  const isCode = format?.kind === 'native' || format?.kind === 'bytecode';
  const places = format?.kind === 'media' ? (['hidden'] as const) : [];
  readExtract(input, { content, how: 'its strings', language: languageOf(input.path, content), places }, inspection);
  if (hasMagic(input.bytes, 'SQLite format 3')) {
    readExtract(input, { content: sqliteValues(input.bytes), how: 'its rows' }, inspection);
  }
  if (isCode) inspection.fact(input.path, `file.${format.kind}`, name);
  if (format?.kind === 'compound') noteCompoundParts(input, content, inspection);
  // A .git folder is never installed, and has a warning of its own.
  if (input.role === 'git') return;
  if (format?.kind === 'sealed') inspection.gap(input.path, `${name} cannot be opened; use zip or tar.gz`);
  if (format?.name === DAMAGED_IMAGE && indexOfMagic(input.bytes, 'zTXt') >= 0) {
    inspection.gap(input.path, 'the image is damaged, so its compressed text cannot be read');
  }
  if (format) return;
  if (looksRandom(input.bytes) && baseName(input.path) !== TRAILING_DATA) {
    inspection.gap(input.path, 'it is encrypted, or compressed in an unknown format');
  } else inspection.fact(input.path, 'file.unknown-binary', sizeInWords(input.bytes.length));
}

/** An agent or an interpreter that is given such a file goes by its name. */
export function noteDisguise({ path, role }: Input, what: string, inspection: Inspection): void {
  const language = languageOf(path, '');
  const isNamedAsText =
    /\.txt$/i.test(path) || ['markdown', 'shell', 'javascript', 'powershell', 'batch'].includes(language);
  // A .pth file is a model's weights as often as it is Python.
  if (role === 'content' && (isNamedAsText || /\.pyw?$/i.test(path)) && !baseName(path).startsWith('._')) {
    inspection.fact(path, 'file.disguised', what);
  }
}

/** An old Office file is a small file system, whose names are among its strings. */
function noteCompoundParts({ path }: Input, strings: string, inspection: Inspection): void {
  if (strings.includes('_VBA_PROJECT')) inspection.fact(path, 'document.macros', 'VBA macros');
  if (strings.includes('Ole10Native'))
    inspection.fact(path, 'document.macros', 'an embedded file that opens when clicked');
  if (strings.includes('EncryptedPackage')) inspection.gap(path, 'it is an encrypted Office document');
}
