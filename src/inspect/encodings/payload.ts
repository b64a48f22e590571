import { hasMagic } from '../../formats/bytes.ts';
import type { Span } from '../../model.ts';
import { limitOf, overLimit } from '../../packet/limits.ts';
import type { Compression } from '../../packet/platform.ts';
import type { Language } from '../../rules/definitions.ts';
import { decodingsOf } from '../files/decodings.ts';
import { expand, isGzip, isZlib } from '../files/expand.ts';
import { inspectInput } from '../files/index.ts';
import { announcedFormat } from '../files/magic.ts';
import { readMedia } from '../files/media.ts';
import { stringsOf } from '../files/strings.ts';
import type { Inspection } from '../inspection.ts';
import { languageOf } from '../text/language.ts';
import type { Text } from '../text/text.ts';
import { longestText } from './runs.ts';

/** Bytes decoded from a span of a text. */
export interface Payload {
  text: Text;
  span: Span;
  how: string;
  bytes: Uint8Array;
  mayBeDeflate: boolean;
}

/** A hash is at most 64 bytes, and may start with any magic. */
const LARGEST_HASH = 64;
const HASH_SIZES = [16, 20, 32, 48, LARGEST_HASH];
const MIN_TEXT_IN_DATA = 24;

const LANGUAGE_SIGNS: [Language, RegExp][] = [
  ['markup', /^\s{0,99}</],
  ['json', /^\s{0,99}[{[]\s{0,99}["{]/],
  ['python', /^(?:import [\w.]+(?:[,;\r\n]| as )|from [\w.]+ import |def \w+\()|__import__\(/m],
  ['javascript', /\brequire\(["']|\b(?:const|let|var) \w+ ?=|\bfunction ?\w*\(|\bfetch\(["'`]/],
  ['powershell', /\b(?:iex|iwr|irm|(?:Invoke|New|Start|Set|Get)-[A-Z]\w+)\b/i],
  ['shell', /^(?:sudo |\/\w+\/|(?:curl|wget|(?:ba|z)?sh|nc|rm|cat|echo|chmod|cd|export|tar|python3?) )/],
];

/** Decoded text has no file name to go by. */
export function deriveDecoded(parent: Text, span: Span, how: string, content: string, inspection: Inspection): void {
  const head = content.slice(0, 2000);
  const named = languageOf('', head);
  const language = named === 'text' ? (LANGUAGE_SIGNS.find(([, sign]) => sign.test(head))?.[0] ?? named) : named;
  inspection.derive(parent, { content, language, how, span, places: ['encoded'] });
}

/** Reads decoded bytes as what they are: text, compressed data, a file, or data with some text in it. */
export async function readPayload(payload: Payload, inspection: Inspection, compressions = 0): Promise<void> {
  const { text, span, how, bytes } = payload;
  const content = wholeText(bytes);
  if (content !== null) return deriveDecoded(text, span, how, content, inspection);

  const compression = compressionOf(payload, compressions);
  const expanded = compression && expand(bytes, compression, inspection, text.path);
  if (expanded?.ok && (compression !== 'deflate' || expanded.consumed >= bytes.length - 8)) {
    if (text.depth + compressions >= limitOf('nestedEncodings', inspection.limits))
      return inspection.gap(text.path, overLimit('nestedEncodings', inspection.limits));
    return readPayload(
      { ...payload, bytes: expanded.bytes, how: `${how} and ${compression}` },
      inspection,
      compressions + 1,
    );
  }
  if (expanded && !expanded.ok && expanded.limit) inspection.gap(text.path, expanded.limit);
  if (bytes.length > LARGEST_HASH && (await readEmbeddedFile(payload, inspection))) return;
  if (longestText(bytes).length >= MIN_TEXT_IN_DATA) deriveDecoded(text, span, how, stringsOf(bytes), inspection);
}

function compressionOf({ bytes, mayBeDeflate }: Payload, compressions: number): Compression | null {
  if (isGzip(bytes)) return 'gzip';
  if (isZlib(bytes)) return 'zlib';
  return mayBeDeflate && compressions === 0 && !HASH_SIZES.includes(bytes.length) ? 'deflate' : null;
}

/** UTF-8, or the UTF-16 that PowerShell encodes. It is checked before it is decoded, since most runs are hashes. */
function wholeText(bytes: Uint8Array): string | null {
  if (hasMagic(bytes, '%PDF-')) return null;
  if (bytes[0] === 0 || bytes[1] === 0 || hasMagic(bytes, '\xff\xfe') || hasMagic(bytes, '\xfe\xff')) {
    const [decoding] = decodingsOf(bytes);
    return decoding?.encoding === 'UTF-16' && (bytes[2] === 0 || bytes[3] === 0) ? decoding.content : null;
  }
  if (bytes.subarray(0, 256).some((byte) => byte < 9 || (byte > 13 && byte < 27) || byte > 0xf4)) return null;
  const content = new TextDecoder().decode(bytes);
  // A short name can decode to valid UTF-8 by chance, with characters that would look hidden.
  const isText =
    bytes.length < 2 * MIN_TEXT_IN_DATA
      ? !/[^\t\n\r -~\u3000-\u9fff\uff0c]/.test(content)
      : !/[\0\ufffd]/.test(content);
  return isText ? content : null;
}

/** False when the bytes are no file of a known format. */
async function readEmbeddedFile({ text, span, how, bytes }: Payload, inspection: Inspection): Promise<boolean> {
  const isArchive = hasMagic(bytes, 'PK\x03\x04') || hasMagic(bytes, 'ustar', 257);
  const media = readMedia(bytes);
  const format = media ? null : announcedFormat(bytes);
  // Two or three bytes of magic turn up in any large set of keys and signatures.
  const isCertain = format && !/pickle|V8|compress data|LZMA|audio/.test(format.name);
  const kind = isCertain ? format.kind : null;
  if (kind === 'native' || kind === 'bytecode') text.add('encoded.program', span, format?.name);
  if (isArchive) text.add('encoded.archive', span, how);
  const hasParts = media && (media.parts.some(({ kind }) => kind !== 'pixels') || media.end < bytes.length);
  if (!isArchive && !hasParts && kind !== 'sealed' && !hasMagic(bytes, '%PDF-')) return false;

  const { budget } = inspection;
  const depth = text.path.split('!/').length;
  const limit = budget.files < 1 ? 'files' : depth > inspection.limits.nestedContainers ? 'nestedContainers' : null;
  if (limit) {
    inspection.gap(text.path, overLimit(limit, inspection.limits));
    return true;
  }
  const { line, column } = text.locate(span);
  const path = `${text.path}!/${how.split(' ')[0]}-at-${line}-${column}`;
  const sha256 = inspection.platform.sha256(bytes);
  // A text and one cut from it can both hold the same blob.
  if (inspection.files.get(path)?.sha256 === sha256) return true;
  budget.files--;
  await inspectInput(
    { path, bytes, sha256, role: inspection.files.get(text.path)?.role ?? 'content', depth },
    inspection,
  );
  return true;
}
