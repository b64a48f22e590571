import { sizeInWords } from '../../formats/words.ts';
import type { PdfContent } from '../../packet/platform.ts';
import { type Stream, streamsOf, withPlainNames } from '../../pdf/streams.ts';
import { syntaxText } from '../../pdf/syntax-text.ts';
import type { Inspection } from '../inspection.ts';
import { spendOn } from './expand.ts';
import { InnerData, outside } from './inner-data.ts';
import { type Input, type ReadMember, readExtract } from './input.ts';
import { looksRandom } from './magic.ts';
import { decodeStream, SLOW_PASS } from './pdf-decode.ts';
import { stringsOf } from './strings.ts';

const PIXELS = /\/(?:Image|Width)\b/;
const GLYPHS_OR_NUMBERS = /\/(?:Length1|Type1C|CIDFontType0C|OpenType|XRef|N|FunctionType|ShadingType)\b/;
const SCRIPT_REFERENCE = /\/JS\s{1,9}(\d{1,9})\s{1,9}\d{1,5}\s{1,9}R/g;
const STEPS_FOR_A_STREAM = 50;

/**
 * PDF.js leaves out a link's script, a launch action, replacement text and whatever no page refers to, so every
 * object and stream in the file is read here too. What PDF.js did give is not repeated.
 */
export class PdfObjects {
  private readonly input: Input;
  private readonly inspection: Inspection;
  private readonly inner: InnerData;
  private readonly shownLines: Set<string>;
  private readonly attached: Set<string>;
  private readonly texts: string[] = [];
  /** The objects as they are written, compressed ones included. */
  private objects = '';
  private unknownBytes = 0;
  private isEncrypted = false;

  constructor(input: Input, given: PdfContent | null, readMember: ReadMember, inspection: Inspection) {
    this.input = input;
    this.inspection = inspection;
    this.inner = new InnerData(input, readMember, inspection);
    this.shownLines = new Set(given?.pages.flatMap((page) => page.split('\n').map(squeezed)));
    this.attached = new Set(given?.attachments.map(({ bytes }) => inspection.platform.sha256(bytes)));
  }

  async read(): Promise<void> {
    const { input, inspection } = this;
    await inspection.attempt(input.path, () => this.walk());
    this.noteActions();
    if (this.unknownBytes > 0) {
      const where = this.isEncrypted ? 'encrypted streams, read only where a page uses them' : 'streams';
      inspection.fact(input.path, 'file.private-data', `${sizeInWords(this.unknownBytes)} in its ${where}`);
    }
    readExtract(input, { content: this.texts.filter(Boolean).join('\n\n'), how: 'its objects' }, inspection);
    this.inner.finish('its images and fonts');
  }

  private async walk(): Promise<void> {
    const { path, bytes } = this.input;
    const meter = this.inspection.budget.meter(path, bytes.length);
    // An object may stand anywhere, even in what looks like another's stream.
    this.objects = withPlainNames(stringsOf(bytes, { wide: false }));
    const streams: Stream[] = [];
    for (const stream of streamsOf(bytes)) {
      meter.spend(STEPS_FOR_A_STREAM);
      streams.push(stream);
    }
    for (const { start, end } of outside(streams, bytes.length)) {
      this.readEncodedStrings(bytes.subarray(start, end));
      await this.inner.search(bytes.subarray(start, end), start);
    }
    this.isEncrypted = /\/Encrypt\s{0,9}[\d<]/.test(this.objects);
    const holdsObjects = ({ dictionary }: Stream): boolean => dictionary.includes('/ObjStm');
    for (const stream of streams.filter(holdsObjects)) {
      const data = await this.decode(stream, false);
      const written = stringsOf(data, { wide: false });
      this.texts.push(written);
      this.objects += `\n${withPlainNames(written)}`;
      this.readEncodedStrings(data);
      await this.inner.search(data, 0, 1);
    }
    const scripts = new Set(Array.from(this.objects.matchAll(SCRIPT_REFERENCE), (match) => match[1]));
    for (const stream of streams) if (!holdsObjects(stream)) await this.readStream(stream, scripts.has(stream.object));
  }

  private readEncodedStrings(bytes: Uint8Array): void {
    spendOn(SLOW_PASS * bytes.length, this.inspection, this.input.path);
    this.texts.push(stringsOf(syntaxText(bytes, 'encoded').strings));
  }

  private async readStream(stream: Stream, isScript: boolean): Promise<void> {
    const { dictionary } = stream;
    const name = `object-${stream.object}`;
    const isFile = dictionary.includes('/EmbeddedFile');
    const isText = isScript || /\/Type\s{0,9}\/Metadata/.test(dictionary);
    const isPixels = !isFile && !isText && PIXELS.test(dictionary);
    const data = await this.decode(stream, isPixels);
    if (data.length === 0 || (this.attached.size > 0 && this.attached.has(this.inspection.platform.sha256(data))))
      return;
    if (isFile) return this.inner.readAsMember(name, data);
    if (isPixels || (!isText && GLYPHS_OR_NUMBERS.test(dictionary))) return this.inner.readExpanded(name, data);
    if (await this.inner.readIfFile(name, data)) return;
    if (isText) this.texts.push(stringsOf(data));
    else this.readDrawing(data);
    if ((await this.inner.search(data, 0, 1)) === 0 && looksRandom(data)) this.unknownBytes += data.length;
  }

  private readDrawing(bytes: Uint8Array): void {
    spendOn(SLOW_PASS * bytes.length, this.inspection, this.input.path);
    const { strings, otherLines } = syntaxText(bytes, 'all');
    const unshown = stringsOf(strings)
      .split('\n')
      .filter((line) => !this.shownLines.has(squeezed(line)));
    this.texts.push(unshown.join('\n'), stringsOf(otherLines));
  }

  /** Empty for a stream that cannot be decoded, which is then named. */
  private async decode(stream: Stream, isPixels: boolean): Promise<Uint8Array> {
    const { input, inspection } = this;
    const decoded = decodeStream(stream, isPixels, input, inspection);
    if (decoded.ok) {
      for (const unused of decoded.unused) await this.inner.readPrivate(`object ${stream.object}`, unused, true);
      return decoded.bytes;
    }
    await this.inner.search(input.bytes.subarray(stream.start, stream.end), stream.start);
    if (this.isEncrypted) this.unknownBytes += stream.end - stream.start;
    else if (!decoded.limit) inspection.gap(input.path, `the PDF's object ${stream.object} is damaged`);
    else if (!isPixels) inspection.gap(input.path, decoded.limit);
    return new Uint8Array();
  }

  private noteActions(): void {
    const note = (what: string): void => this.inspection.fact(this.input.path, 'document.script', what);
    if (/\/S\s{0,99}\/JavaScript\b/.test(this.objects)) note('JavaScript');
    if (/\/S\s{0,99}\/Launch\b/.test(this.objects)) note('an action that starts a program');
  }
}

function squeezed(line: string): string {
  return line.replace(/\s/g, '');
}
