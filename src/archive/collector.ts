import { isAllZero } from '../formats/bytes.ts';
import type { Limits } from '../model.ts';
import { largestToRead, overLimit } from '../packet/limits.ts';
import type { Entry } from '../packet/listing.ts';
import type { Archive, ArchiveFormat, Zlib } from '../packet/platform.ts';

/** Linux's limit on a whole path. Nothing longer can be unpacked, and a zip allows sixteen times as much. */
export const MAX_NAME_BYTES = 4096;
const SHORTEST_FIELD = 10;
const MAX_FLAWS = 50;

/** Gathers what one archive holds, and keeps it within the limits. */
export class Collector {
  readonly archive: Archive;
  readonly limits: Limits;
  readonly zlib: Zlib;
  private readonly folders = new Set<string>();
  private files = 0;
  private largestRead = Number.POSITIVE_INFINITY;

  constructor(format: ArchiveFormat, limits: Limits, zlib: Zlib) {
    this.archive = {
      format,
      entries: [],
      flaws: [],
      gaps: [],
      comments: [],
      fields: [],
      expandedBytes: 0,
      leadingBytes: 0,
    };
    this.limits = limits;
    this.zlib = zlib;
  }

  /** Files and folders each have the limit to themselves, as on disk. One more is the root's own entry. */
  get maxEntries(): number {
    return 2 * this.limits.files + 1;
  }

  /** Two readers could take different files from this archive. */
  ambiguous(detail: string): void {
    if (this.archive.flaws.length < MAX_FLAWS)
      this.archive.flaws.push({ kind: 'ambiguous-archive', path: '.', detail });
  }

  gap(reason: string): void {
    if (!this.archive.gaps.some((gap) => gap.reason === reason)) this.archive.gaps.push({ path: '.', reason });
  }

  /** Counts a path and the folders that it implies. False when the listing must end here. */
  admit(path: string, isFolder: boolean): boolean {
    if (!isFolder) this.files++;
    for (let end = isFolder ? path.length : path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      if (this.folders.has(path.slice(0, end))) break;
      this.folders.add(path.slice(0, end));
    }
    // A wrapping folder is not one of the packet's.
    if (Math.max(this.files, this.folders.size - 1) <= this.limits.files) return true;
    this.gap(overLimit('files', this.limits));
    return false;
  }

  /** Takes the sizes of all the files before any is read. */
  expect(sizes: readonly number[]): void {
    this.largestRead = largestToRead(sizes, this.limits);
  }

  /** Sets aside room for a file before it is expanded. Returns the reason when there is none. */
  reserve(size: number): string | null {
    if (size > this.limits.fileBytes) return overLimit('fileBytes', this.limits);
    if (size > this.largestRead || this.archive.expandedBytes + size > this.limits.packetBytes)
      return overLimit('packetBytes', this.limits);
    this.archive.expandedBytes += size;
    return null;
  }

  /** Keeps a field of a header to be searched, unless it is too short to say anything. */
  field(bytes: Uint8Array): void {
    if (bytes.length >= SHORTEST_FIELD && !isAllZero(bytes)) this.archive.fields.push(bytes);
  }

  /** A comment that is not text is searched as a field too. */
  comment(bytes: Uint8Array): void {
    const text = new TextDecoder().decode(bytes);
    if (text !== '') this.archive.comments.push(text);
    if (/[\0\ufffd]/.test(text)) this.field(bytes);
  }

  add(entry: Entry): void {
    if (entry.kind !== 'folder' || entry.path !== '') this.archive.entries.push(entry);
  }
}

/** `tar -C folder .` starts every name with `./`, and a folder's name ends in `/`. Anything odder is kept, to be refused. */
export function entryPath(name: string, isFolder: boolean): string {
  const path = name.replace(/^(?:\.\/)+/, '');
  return isFolder ? path.replace(/^\.$|\/$/, '') : path;
}
