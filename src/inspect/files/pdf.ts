import { hasMagic, indexOfMagic, latin1 } from '../../formats/bytes.ts';
import { TooMuchWork } from '../../match/work.ts';
import { overLimit } from '../../packet/limits.ts';
import type { PdfContent } from '../../packet/platform.ts';
import type { Inspection } from '../inspection.ts';
import { noteDisguise } from './binary.ts';
import { budgetOf, expand, isZlib } from './budget.ts';
import { mayBeArchive, readContainer, readInnerStreams } from './container.ts';
import { listAs, type ReadMember, readExtract, type Source } from './source.ts';
import { stringsOf } from './strings.ts';
import { readText } from './text-file.ts';

const HEADER_SEARCH = 1024;
const DICTIONARY_SEARCH = 400;
const MOST_STREAMS = 50_000;
const PIXELS_OR_GLYPHS = /\/(?:Image|Length1|Type1C|CIDFontType0C|OpenType)\b/;
const LONG_STRING = /(?<=\()[^()]{24,2000}(?=\))/g;
const BASE_MILLISECONDS = 10_000;
const BYTES_PER_MILLISECOND = 500;

/** Readers accept the header anywhere near the start, but a text that only mentions it is no PDF. */
export function isPdf(bytes: Uint8Array): boolean {
  if (hasMagic(bytes, '%PDF-')) return true;
  const head = bytes.subarray(0, HEADER_SEARCH);
  for (let at = head.indexOf(0x25); at >= 0; at = head.indexOf(0x25, at + 1)) {
    if (!hasMagic(head, '%PDF-', at)) continue;
    return /[\r\n]%%EOF\s*$/.test(latin1(bytes.subarray(-32)));
  }
  return false;
}

/** `content` is the file's own text when it is plain UTF-8, which an agent can also read as it stands. */
export async function readPdf(
  source: Source,
  content: string | null,
  readMember: ReadMember,
  inspection: Inspection,
): Promise<void> {
  if (content !== null) await readText(source, [{ content, encoding: 'UTF-8' }], inspection);
  else if (!(mayBeArchive(source.bytes) && (await readContainer(source, readMember, inspection)))) {
    readExtract(source, { content: stringsOf(source.bytes), how: 'its strings' }, inspection);
    await readInnerStreams(source, readMember, inspection);
  }
  listAs(source, 'PDF (strings only)', inspection);
  noteDisguise(source, 'a PDF', inspection);
  const embedded = await readStreams(source, inspection);
  const pdf = await parse(source, inspection);
  if (!pdf) return;
  listAs(source, 'PDF', inspection);
  readExtract(source, { content: pdf.pages.join('\n\n'), how: 'its pages' }, inspection);
  readExtract(source, { content: pdf.notes.join('\n\n'), how: 'its metadata and annotations' }, inspection);
  readExtract(source, { content: pdf.scripts.join('\n\n'), how: 'its JavaScript', language: 'javascript' }, inspection);
  if (pdf.scripts.length > 0) inspection.fact(source.path, 'document.script', 'JavaScript');
  const budget = budgetOf(inspection);
  const { sha256 } = inspection.platform;
  const listed = new Set(pdf.attachments.map(({ bytes }) => sha256(bytes)));
  for (const { name, bytes } of [...pdf.attachments, ...embedded.filter((file) => !listed.has(sha256(file.bytes)))]) {
    const limit = budget.files < 1 ? 'files' : budget.bytes < bytes.length ? 'packetBytes' : null;
    if (limit) return inspection.gap(source.path, overLimit(limit, inspection.limits));
    budget.files--;
    budget.bytes -= bytes.length;
    await readMember(name, bytes);
  }
}

async function parse({ path, bytes }: Source, inspection: Inspection): Promise<PdfContent | null> {
  const budget = budgetOf(inspection);
  const allowed = Math.min(BASE_MILLISECONDS + bytes.length / BYTES_PER_MILLISECOND, budget.pdfMilliseconds);
  const result = allowed > 0 ? await inspection.platform.readPdf?.(bytes, allowed) : undefined;
  budget.pdfMilliseconds -= result?.milliseconds ?? 0;
  if (result?.ok) return result;
  const unasked = allowed > 0 ? 'PDFs are read only by the skillwax command' : 'it is over the limit of time for PDFs';
  inspection.gap(path, `the PDF's text cannot be read: ${result?.reason ?? unasked}`);
  return null;
}

/**
 * PDF.js leaves out a link's script, a launch action, replacement text and whatever no page refers to, so the objects
 * themselves are searched too. Returns the embedded files.
 */
async function readStreams(source: Source, inspection: Inspection): Promise<PdfContent['attachments']> {
  const { bytes } = source;
  const parts = [stringsOf(bytes, { wide: false })];
  const streams: Stream[] = [];
  for (const stream of streamsOf(bytes)) {
    if (streams.push(stream) > MOST_STREAMS) throw new TooMuchWork('the PDF has too many streams to read them all');
  }
  const inflate = async ({ data }: Stream): Promise<Uint8Array> => {
    const expanded = isZlib(data) ? await expand(data, 'zlib', inspection) : null;
    if (expanded && !expanded.ok && expanded.limit) inspection.gap(source.path, expanded.limit);
    return expanded?.ok ? expanded.bytes : new Uint8Array();
  };
  const holdsObjects = ({ dictionary }: Stream): boolean => dictionary.includes('/ObjStm');
  for (const stream of streams.filter(holdsObjects)) parts.push(stringsOf(await inflate(stream)));
  const objects = withPlainNames(parts.join('\n'));
  const scripts = new Set(
    Array.from(objects.matchAll(/\/JS\s{1,9}(\d{1,9})\s{1,9}\d{1,5}\s{1,9}R/g), (match) => match[1]),
  );
  const embedded: PdfContent['attachments'] = [];
  for (const stream of streams) {
    const { object, dictionary } = stream;
    const isText = scripts.has(object) || /\/Type\s{0,9}\/Metadata/.test(dictionary);
    const isFile = dictionary.includes('/EmbeddedFile');
    if (holdsObjects(stream) || (!isText && !isFile && PIXELS_OR_GLYPHS.test(dictionary))) continue;
    const data = await inflate(stream);
    if (data.length === 0) continue;
    if (isFile) embedded.push({ name: `object-${object}`, bytes: data });
    else
      parts.push(isText ? stringsOf(data) : (stringsOf(data, { wide: false }).match(LONG_STRING) ?? []).join('\n\n'));
  }
  if (/\/S\s{0,99}\/JavaScript\b/.test(objects)) inspection.fact(source.path, 'document.script', 'JavaScript');
  if (/\/S\s{0,99}\/Launch\b/.test(objects))
    inspection.fact(source.path, 'document.script', 'an action that starts a program');
  readExtract(source, { content: parts.slice(1).join('\n\n'), how: 'its compressed objects' }, inspection);
  return embedded;
}

function withPlainNames(objects: string): string {
  return objects.replace(/#([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

interface Stream {
  object: string;
  dictionary: string;
  data: Uint8Array;
}

function* streamsOf(bytes: Uint8Array): Generator<Stream> {
  let previousEnd = 0;
  for (let at = indexOfMagic(bytes, 'stream'); at >= 0; at = indexOfMagic(bytes, 'stream', previousEnd)) {
    const before = latin1(bytes.subarray(Math.max(previousEnd, at - DICTIONARY_SEARCH), at));
    previousEnd = at + 'stream'.length;
    const header = [...before.matchAll(/\b(\d{1,9})\s{1,9}\d{1,5}\s{1,9}obj/g)].at(-1);
    if (!header || !before.trimEnd().endsWith('>>')) continue;
    const start = previousEnd + (hasMagic(bytes, '\r\n', previousEnd) ? 2 : 1);
    const end = indexOfMagic(bytes, 'endstream', start);
    if (end < 0) return;
    yield {
      object: header[1] ?? '',
      dictionary: withPlainNames(before.slice(header.index)),
      data: bytes.subarray(start, end),
    };
    previousEnd = end + 'endstream'.length;
  }
}
