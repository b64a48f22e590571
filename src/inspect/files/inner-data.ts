import { hasMagic } from '../../formats/bytes.ts';
import { sizeInWords } from '../../formats/words.ts';
import type { Span } from '../../model.ts';
import { limitOf, overLimit } from '../../packet/limits.ts';
import type { Compression } from '../../packet/platform.ts';
import type { Inspection } from '../inspection.ts';
import { type Expansion, expandBriefly, spendOn } from './expand.ts';
import { type Input, type ReadMember, readExtract, takeRoom } from './input.ts';
import { announcedFormat, looksRandom } from './magic.ts';
import { nextStream, type StreamStart, startsAsDeflate } from './stream-starts.ts';
import { characterAt, sentencesOf, stringsOf } from './strings.ts';

/** Fewer are a checksum or a few settings. */
const FEWEST_NAMED_BYTES = 48;
/** Many zips have such a field in every entry. */
const LONGEST_TIMESTAMPS = 32;
const STEPS_FOR_A_PART = 5;
const MOSTLY = 0.9;

/**
 * Searches the data inside one file that is no file itself: chunks, fields and streams. Whatever is compressed in it
 * is opened. An archive or a program found there becomes a member, and the rest gives up its text.
 */
export class InnerData {
  private readonly input: Input;
  private readonly readMember: ReadMember;
  private readonly inspection: Inspection;
  private readonly texts = new Set<string>();
  /** A program or a database may hold another format's magic number as a constant. */
  private readonly isStrict: boolean;

  constructor(input: Input, readMember: ReadMember, inspection: Inspection, isStrict = true) {
    this.input = input;
    this.readMember = readMember;
    this.inspection = inspection;
    this.isStrict = isStrict;
  }

  keep(text: string): void {
    if (text !== '') this.texts.add(text);
  }

  /** Adds all the text that was found. It is hidden, since no viewer shows it. */
  finish(how: string): void {
    readExtract(this.input, { content: [...this.texts].join('\n\n'), how, places: ['hidden'] }, this.inspection);
  }

  /** Reads a part to which the file's format gives no meaning, and names what is left of it. */
  async readPrivate(label: string, bytes: Uint8Array, mayBeRandom = false): Promise<void> {
    const { inspection, input } = this;
    if (await this.readIfFile(label, bytes)) return;
    this.keep(stringsOf(bytes));
    const opened = (await this.openWhole(label, bytes)) || (await this.search(bytes));
    if (opened > MOSTLY * bytes.length || !holdsData(bytes)) return;
    if (!mayBeRandom && looksRandom(bytes)) {
      inspection.gap(input.path, `data in its ${label} is encrypted, or compressed in an unknown format`);
    } else {
      inspection.fact(input.path, 'file.private-data', `${sizeInWords(bytes.length)} in its ${label}`);
    }
  }

  /** Reads what came out of a stream. It is mostly pixels or glyphs, so only sentences are kept of its strings. */
  async readExpanded(name: string, bytes: Uint8Array, depth = 1, textOf = sentencesOf): Promise<void> {
    if (await this.readIfFile(name, bytes)) return;
    spendOn(4 * bytes.length, this.inspection, this.input.path);
    this.keep(textOf(bytes));
    await this.search(bytes, 0, depth);
  }

  /** Opens every stream that stands anywhere in these bytes. Returns how many of them the streams took up. */
  async search(bytes: Uint8Array, offset = 0, depth = 0): Promise<number> {
    const { budget, platform } = this.inspection;
    const meter = budget.meter(this.input.path, bytes.length);
    let opened = 0;
    for (let from = 0; ; ) {
      const found = nextStream(bytes, from, platform.zlib, meter);
      if (!found) return opened;
      const length = await this.open(found, bytes, offset, depth);
      opened += length;
      from = found.at + (found.kind === 'gzip' || found.kind === 'zlib' ? Math.max(length, 1) : 1);
    }
  }

  private async open(found: StreamStart, bytes: Uint8Array, offset: number, depth: number): Promise<number> {
    const { inspection, input } = this;
    if (found.kind === 'sealed' || found.kind === 'zip') {
      if (!this.isStrict) return 0;
      if (found.kind === 'sealed') {
        inspection.gap(input.path, `the ${found.name} inside it cannot be opened`);
        return bytes.length - found.at;
      }
      await this.readAsMember(`zip-at-${offset + found.start}`, bytes.subarray(found.start, found.end));
      return found.end - found.start;
    }
    const name = `${found.kind}-at-${offset + found.at}`;
    const expanded = this.expand(bytes.subarray(found.at), found.kind, depth);
    if (!expanded.ok) return 0;
    if (found.kind === 'zlib') await this.readExpanded(name, expanded.bytes, depth + 1);
    else {
      for (const header of expanded.headers ?? []) await this.readPrivate('gzip header', header);
      await this.readAsMember(name, expanded.bytes);
    }
    return expanded.consumed;
  }

  /** With no header to know it by, a stream counts only when it fills the part. */
  private async openWhole(label: string, bytes: Uint8Array): Promise<number> {
    const { budget, platform } = this.inspection;
    const meter = budget.meter(this.input.path, bytes.length);
    meter.spend(STEPS_FOR_A_PART);
    if (bytes.length <= LONGEST_TIMESTAMPS) return 0;
    for (const compression of ['deflate', 'zlib'] as const) {
      if (!startsAsDeflate(bytes.subarray(compression === 'zlib' ? 2 : 0), platform.zlib, meter)) continue;
      const expanded = this.expand(bytes, compression, 0);
      if (!expanded.ok || expanded.consumed < bytes.length) continue;
      await this.readExpanded(label, expanded.bytes, 1, stringsOf);
      return bytes.length;
    }
    return 0;
  }

  private expand(bytes: Uint8Array, compression: Compression, depth: number): Expansion {
    const { inspection, input } = this;
    const expanded = expandBriefly(bytes, compression, inspection, input.path);
    const isTooDeep = expanded.ok && depth >= limitOf('nestedEncodings', inspection.limits);
    const limit = isTooDeep ? overLimit('nestedEncodings', inspection.limits) : expanded.ok ? null : expanded.limit;
    if (limit) inspection.gap(input.path, limit);
    return limit ? { ok: false, limit } : expanded;
  }

  /** Only a magic number that pixels would not have by chance. */
  async readIfFile(name: string, bytes: Uint8Array): Promise<boolean> {
    const isFile =
      ['PK\x03\x04', '%PDF-', '\x28\xb5\x2f\xfd'].some((magic) => hasMagic(bytes, magic)) ||
      hasMagic(bytes, 'ustar', 257) ||
      announcedFormat(bytes)?.kind === 'native';
    if (isFile) await this.readAsMember(name.replaceAll(' ', '-'), bytes);
    return isFile;
  }

  async readAsMember(name: string, bytes: Uint8Array): Promise<void> {
    if (takeRoom(this.input.path, bytes, this.inspection)) await this.readMember(name, bytes);
  }
}

/** Whether there is more than text and padding. */
function holdsData(bytes: Uint8Array): boolean {
  let others = 0;
  for (let at = 0; at < bytes.length && others < FEWEST_NAMED_BYTES; ) {
    const length = characterAt(bytes, at);
    if (length === 0 && bytes[at] !== 0) others++;
    at += length || 1;
  }
  return others === FEWEST_NAMED_BYTES;
}

/** What ascending spans leave of `length` bytes. */
export function outside(spans: readonly Span[], length: number): Span[] {
  return [...spans, { start: length, end: length }]
    .map(({ start }, index) => ({ start: spans[index - 1]?.end ?? 0, end: start }))
    .filter(({ start, end }) => end > start);
}
