import { type Entry, nameFromBytes } from '../packet/listing.ts';
import { type Collector, MAX_NAME_BYTES } from './collector.ts';
import { type ExtraField, MAX_EXTRA_FIELDS, type ZipEntry } from './zip-directory.ts';
import type { LocalRecord } from './zip-local.ts';

/** Ordinary and strong encryption. */
const ENCRYPTED_FLAGS = 0x41;
const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const MADE_ON_UNIX = 3;
const DOS_FOLDER = 0x10;
const UNIX_TYPE = { mask: 0o170000, file: 0o100000, folder: 0o040000, link: 0o120000 };
const STORED = 0;
const DEFLATED = 8;
const METHODS: Record<number, string> = { 9: 'Deflate64', 12: 'bzip2', 14: 'LZMA', 93: 'zstd', 95: 'xz', 98: 'PPMd' };
/** The upper half of the code page of old zips. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\xa0';
const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Many writers store UTF-8 without saying so. Windows PowerShell separates with backslashes. */
export function zipName({ name: raw, flags, madeOn }: ZipEntry): string {
  let name: string;
  try {
    name = strictUtf8.decode(raw);
  } catch {
    if (flags & UTF8_FLAG) return nameFromBytes(raw);
    name = Array.from(raw, (byte) => CP437[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  }
  // On Unix a backslash is part of a name, and `unzip` restores it so.
  return madeOn === MADE_ON_UNIX ? name : name.replaceAll('\\', '/');
}

/** Reads one entry's content, and notes each way in which readers could differ over it. */
export function readZipEntry(entry: ZipEntry, local: LocalRecord, name: string, path: string, into: Collector): Entry {
  if (local.disagreement) into.ambiguous(`the two headers of "${name}" disagree about its ${local.disagreement}`);
  const otherName = unicodePaths([...entry.extraFields, ...local.extraFields]).find((other) => other !== name);
  if (otherName !== undefined) into.ambiguous(`"${name}" has a second name, "${otherName}", which some readers use`);

  // Thousands of tiny fields would each cost more memory than they have bytes.
  const isSplintered = local.extraFields.length > MAX_EXTRA_FIELDS;
  if (isSplintered) into.field(local.extra);
  for (const { id, data } of [...entry.extraFields, ...(isSplintered ? [] : local.extraFields)]) {
    if (id !== UNICODE_PATH_FIELD || data.length > 5 + MAX_NAME_BYTES) into.field(data);
  }

  const mode = entry.attributes >>> 16;
  const type = mode & UNIX_TYPE.mask;
  const isFolder = name.endsWith('/');
  const isMarkedFolder = type === UNIX_TYPE.folder || (entry.attributes & DOS_FOLDER) !== 0;
  if (isFolder && entry.size > 0) into.ambiguous(`the folder "${name}" holds data`);
  if (!isFolder && isMarkedFolder) into.ambiguous(`"${name}" is named as a file and marked as a folder`);

  const content = contentOf(entry, local.data, name, into);
  if (typeof content === 'string') return { kind: 'unread', path, reason: content };
  if (type === UNIX_TYPE.link) {
    if (content.length > MAX_NAME_BYTES) into.field(content);
    return { kind: 'link', path, target: nameFromBytes(content.subarray(0, MAX_NAME_BYTES)) };
  }
  if (isFolder) return { kind: 'folder', path };
  if (type !== 0 && type !== UNIX_TYPE.file && type !== UNIX_TYPE.folder) {
    into.field(content);
    return { kind: 'special', path, what: 'a FIFO, socket or device' };
  }
  return { kind: 'file', path, bytes: content, executable: (mode & 0o111) !== 0 };
}

function unicodePaths(fields: readonly ExtraField[]): string[] {
  return fields
    .filter(({ id, data }) => id === UNICODE_PATH_FIELD && data.length > 5)
    .map(({ data }) => nameFromBytes(data.subarray(5, 5 + MAX_NAME_BYTES)).replaceAll('\\', '/'));
}

/** The bytes, or why they cannot be had. */
function contentOf(entry: ZipEntry, data: Uint8Array, name: string, into: Collector): Uint8Array | string {
  const method = entry.method;
  if (entry.flags & ENCRYPTED_FLAGS) return 'it is encrypted';
  if (method !== STORED && method !== DEFLATED) {
    return `it is compressed with ${METHODS[method] ?? `method ${method}`}; only deflate is read`;
  }
  const refusal = into.reserve(method === STORED ? data.length : entry.size);
  if (refusal) return refusal;
  let bytes = data;
  if (method === DEFLATED && data.length > 0) {
    const inflated = into.zlib.inflateRaw(data, entry.size);
    if (!inflated.ok) {
      return inflated.cause === 'too-large' ? 'it expands past its declared size' : 'its compressed data is damaged';
    }
    if (inflated.consumed < data.length) into.ambiguous(`bytes follow the compressed data of "${name}"`);
    bytes = inflated.bytes;
  }
  if (bytes.length !== entry.size) into.ambiguous(`"${name}" does not have its declared size`);
  else if (into.zlib.crc32(bytes) !== entry.crc) into.ambiguous(`"${name}" has a wrong CRC`);
  return bytes;
}
