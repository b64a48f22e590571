import type { Listing } from './listing.ts';

export type ArchiveFormat = 'zip' | 'tar' | 'tar.gz';

/** What an archive holds. A fault of the archive itself is a flaw or gap at the path `.`. */
export interface Archive extends Listing {
  format: ArchiveFormat;
  /** Comments of the archive and its entries, which tools print while they unpack. */
  comments: string[];
  /** Every other field that can hold any bytes: extra fields, pax records, owners and what follows a name. */
  fields: Uint8Array[];
  /** What reading it cost, failed entries included, for limits that several archives share. */
  expandedBytes: number;
  /** Bytes in front of a zip's first entry: another file, of which the zip is the tail. */
  leadingBytes: number;
}

export type Compression = 'deflate' | 'zlib' | 'gzip';

/** `consumed` is where the compressed stream ended in the input. `headers` are a gzip's names, comments and extra fields. */
export type Inflated =
  | { ok: true; bytes: Uint8Array; consumed: number; headers?: Uint8Array[] }
  | { ok: false; cause: 'too-large' | 'cut' | 'corrupt' };

export interface Zlib {
  crc32(bytes: Uint8Array): number;
  /** Inflates one raw deflate stream from the start of `bytes`, and stops as soon as the output would pass `maxBytes`. */
  inflateRaw(bytes: Uint8Array, maxBytes: number): Inflated;
  /** Expands the Brotli stream at the start of `bytes`. A browser learns that it is too large only afterwards. */
  unbrotli(bytes: Uint8Array, maxBytes: number): Uint8Array | 'too-large' | 'corrupt';
}

export interface PdfContent {
  /** Each page's text, with what is invisible or off the page. */
  pages: string[];
  /** Metadata, bookmarks, annotations and form values. */
  notes: string[];
  scripts: string[];
  attachments: { name: string; bytes: Uint8Array }[];
  /** Why some text is missing, such as a font that cannot be read. */
  fault: string | null;
}

export const PDF_OUT_OF_TIME = 'it needs more processor time than PDFs are given (limits.work)';

export type PdfResult = ({ ok: true } & PdfContent) | { ok: false; reason: string };
export type TimedPdfResult = PdfResult & { milliseconds: number };

/** What the core needs from Node or a browser. */
export interface Platform {
  /** Lower-case hex. */
  sha256(bytes: Uint8Array): string;
  zlib: Zlib;
  /** The time is the processor's, so waiting costs none. A browser cannot bound the memory. Without this, a PDF is a gap. */
  readPdf?(bytes: Uint8Array, maxMilliseconds: number, maxBytes: number): Promise<TimedPdfResult>;
}
