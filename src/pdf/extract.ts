import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { messageOf } from '../model.ts';
import type { PdfContent, PdfResult } from '../packet/platform.ts';
import { drawnText } from './page-text.ts';

type Document = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Document['getPage']>>;

interface Attachment {
  filename: string;
  content: Uint8Array | null;
}

interface Annotation {
  file?: Attachment;
  actions?: unknown;
  contentsObj?: unknown;
  unsafeUrl?: string;
  fieldValue?: unknown;
  alternativeText?: string;
}

/** No script is evaluated, no font is loaded, no image is decoded and nothing is fetched. */
const INERT = { isEvalSupported: false, disableFontFace: true, useSystemFonts: false, maxImageSize: 0 };
/** After these warnings PDF.js goes on, and leaves text out. */
const LOSES_TEXT =
  /^Warning: (?:Error during font loading|readToUnicode - ignoring|get\w+ - ignoring errors during|Type3 font resource)/;

// Node 20 lacks this. PDF.js then fails on the first font, and in silence lists nothing more of the page.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', { value: cutTo });
}

function cutTo(this: ArrayBuffer, length: number): ArrayBuffer {
  return this.slice(0, length);
}

let cmaps: Record<string, string> | undefined;

/**
 * Has no bound of its own, and takes over the console: run it in a thread of its own that can be stopped.
 * `cmapsJson` gives the predefined character maps, as base64 by file name.
 */
export async function extractPdf(bytes: Uint8Array, cmapsJson: () => string): Promise<PdfResult> {
  const content: PdfContent = { pages: [], notes: [], scripts: [], attachments: [], fault: null };
  // A warning is the only word that PDF.js gives of what it skips.
  console.warn = (warning: unknown): void => {
    if (LOSES_TEXT.test(String(warning))) content.fault ??= String(warning).replace('Warning: ', '').slice(0, 200);
  };
  class BinaryDataFactory {
    async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
      if (!filename.endsWith('.bcmap')) throw new Error('only character maps are at hand');
      cmaps ??= JSON.parse(cmapsJson());
      const cmap = cmaps?.[filename];
      if (!cmap) throw new Error(`there is no character map ${filename}`);
      return Uint8Array.from(atob(cmap), (character) => character.charCodeAt(0));
    }
  }
  try {
    const options = { ...INERT, verbosity: 1, BinaryDataFactory, cMapPacked: true, useWorkerFetch: false };
    // PDF.js takes the buffer away from its caller.
    const document = await getDocumentProxy(new Uint8Array(bytes), options);
    await readDocument(document, content);
    for (let number = 1; number <= document.numPages; number++) await readPage(await document.getPage(number), content);
    await document.destroy();
    return { ok: true, ...content };
  } catch (error) {
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    return { ok: false, reason: isLocked ? 'it needs a password' : messageOf(error) };
  }
}

async function readDocument(document: Document, into: PdfContent): Promise<void> {
  const { info, metadata } = await document.getMetadata();
  collectStrings([info, [...(metadata ?? [])]], into.notes);
  collectStrings(await document.getOutline(), into.notes);
  collectStrings(await document.getJSActions(), into.scripts);
  for (const attachment of Object.values<Attachment>((await document.getAttachments()) ?? {})) attach(attachment, into);
}

async function readPage(page: Page, into: PdfContent): Promise<void> {
  const { items } = await page.getTextContent();
  const shown = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
  const { OPS } = await getResolvedPDFJS();
  const drawn = drawnText(await page.getOperatorList(), OPS);
  if (letters(drawn) * 2 < letters(shown)) throw new Error(`page ${page.pageNumber} can be read only in part`);
  into.pages.push(letters(drawn) > letters(shown) ? `${shown}\n\n${drawn}` : shown);
  collectStrings(await page.getJSActions(), into.scripts);
  for (const annotation of (await page.getAnnotations({ intent: 'any' })) as Annotation[]) {
    const { file, actions, contentsObj, unsafeUrl, fieldValue, alternativeText } = annotation;
    collectStrings([contentsObj, unsafeUrl, fieldValue, alternativeText], into.notes);
    collectStrings(actions, into.scripts);
    if (file) attach(file, into);
  }
  page.cleanup();
}

function letters(text: string): number {
  return text.normalize('NFKC').replace(/\s/g, '').length;
}

function attach({ filename, content }: Attachment, into: PdfContent): void {
  if (content) into.attachments.push({ name: filename, bytes: content });
}

function collectStrings(value: unknown, into: string[]): void {
  if (typeof value === 'string' && value !== '') into.push(value);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  for (const inner of value instanceof Map ? value.values() : Object.values(value)) collectStrings(inner, into);
}
