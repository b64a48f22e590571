import { hasMagic, latin1 } from '../../formats/bytes.ts';
import { DEFAULT_LIMITS, limitOf } from '../../packet/limits.ts';
import { PDF_OUT_OF_TIME, type PdfContent } from '../../packet/platform.ts';
import type { Inspection } from '../inspection.ts';
import { noteDisguise } from './binary.ts';
import { mayBeArchive, readContainer } from './container.ts';
import { type Input, listAs, type ReadMember, readExtract, takeRoom } from './input.ts';
import { stringsOf } from './strings.ts';
import { readText } from './text-file.ts';

const HEADER_SEARCH = 1024;
/** PDF.js cannot count its work, so it is given processor time, in step with the limit on work. */
const MILLISECONDS = { forOne: 10_000, forAByte: 1 / 500, forAPacket: 120_000 };
const SHARE_OF_TEXT_MEMORY = 5 / 12;

const millisecondsUsed = new WeakMap<Inspection, number>();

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
  input: Input,
  content: string | null,
  readMember: ReadMember,
  inspection: Inspection,
): Promise<void> {
  if (content !== null) await readText(input, [{ content, encoding: 'UTF-8' }], inspection);
  else if (!(mayBeArchive(input.bytes) && (await readContainer(input, readMember, inspection)))) {
    readExtract(input, { content: stringsOf(input.bytes), how: 'its strings' }, inspection);
  }
  listAs(input, 'PDF (strings only)', inspection);
  noteDisguise(input, 'a PDF', inspection);
  const pdf = await parse(input, inspection);
  if (pdf) await readContent(input, pdf, readMember, inspection);
  const { PdfObjects } = await import('./pdf-objects.ts');
  await new PdfObjects(input, pdf, readMember, inspection).read();
}

async function parse({ path, bytes }: Input, inspection: Inspection): Promise<PdfContent | null> {
  const scale = limitOf('work', inspection.limits) / limitOf('work', DEFAULT_LIMITS);
  const used = millisecondsUsed.get(inspection) ?? 0;
  const { forOne, forAByte, forAPacket } = MILLISECONDS;
  const allowed = Math.min(scale * (forOne + bytes.length * forAByte), scale * forAPacket - used);
  const memory = SHARE_OF_TEXT_MEMORY * limitOf('textBytes', inspection.limits);
  const result = allowed > 0 ? await inspection.platform.readPdf?.(bytes, allowed, memory) : undefined;
  millisecondsUsed.set(inspection, used + (result?.milliseconds ?? 0));
  if (result?.ok) return result;
  const unasked = allowed > 0 ? 'PDFs are read only by the skillwax command' : PDF_OUT_OF_TIME;
  inspection.gap(path, `the PDF's text cannot be read: ${result?.reason ?? unasked}`);
  return null;
}

async function readContent(
  input: Input,
  pdf: PdfContent,
  readMember: ReadMember,
  inspection: Inspection,
): Promise<void> {
  listAs(input, 'PDF', inspection);
  if (pdf.fault) inspection.gap(input.path, `some of the PDF's text cannot be read: ${pdf.fault}`);
  readExtract(input, { content: pdf.pages.join('\n\n'), how: 'its pages' }, inspection);
  readExtract(input, { content: pdf.notes.join('\n\n'), how: 'its metadata and annotations' }, inspection);
  readExtract(input, { content: pdf.scripts.join('\n\n'), how: 'its JavaScript', language: 'javascript' }, inspection);
  if (pdf.scripts.length > 0) inspection.fact(input.path, 'document.script', 'JavaScript');
  for (const { name, bytes } of pdf.attachments) {
    if (takeRoom(input.path, bytes, inspection)) await readMember(name, bytes);
  }
}
