import { visible } from '../formats/visible.ts';
import { counted, sizeInWords } from '../formats/words.ts';
import type { ErrorCode, Report, Verdict } from '../model.ts';
import type { ManifestEntry } from '../packet/manifest.ts';
import type { Paint } from './paint.ts';
import { problemsText, verdictLine } from './text.ts';

/** What `fingerprint`, `sign` and `pack` all say of a target that they handled. */
export interface Handled {
  name: string | null;
  fingerprint: string;
  fileCount: number;
  archiveSha256: string | null;
  warnings: string[];
}

export interface Fingerprinted extends Handled {
  files: ManifestEntry[];
}

export interface Signed extends Handled {
  /** The signature file in a folder, or the archive. */
  written: string;
  keyId: string;
  release: string | null;
}

export interface Packed extends Handled {
  archive: string;
  bytes: number;
  keyId: string | null;
  release: string | null;
  /** What a buyer's scan will say. */
  verdict: Verdict;
  rulesVersion: string;
  /** The text to paste beside the download. */
  listing: string;
  leftOut: { path: string; reason: string }[];
  copiedLinks: string[];
}

/** One packet in those commands' JSON. `scan` is there when the target got as far as one. */
export type TargetJson<Result extends Handled> = { target: string; scan?: Report } & (
  | ({ ok: true; error: null } & Result)
  | { ok: false; error: { code: ErrorCode; message: string }; fingerprint: null }
);

export function scanSummaryText(report: Report, paint: Paint, ...more: string[]): string {
  return `${[verdictLine(report, paint), problemsText(report, { paint }), ...more].filter(Boolean).join('\n\n')}\n\n`;
}

export function signedText({ fileCount, written, fingerprint, keyId, archiveSha256 }: Signed): string {
  return [
    `Signed ${counted(fileCount, 'file')} in ${visible(written)}`,
    `  fingerprint  ${fingerprint}`,
    `  key id       ${keyId}`,
    ...(archiveSha256 ? [`  download     ${archiveSha256} (the archive's SHA-256, which has changed)`] : []),
  ].join('\n');
}

export function selectionLines({ leftOut, copiedLinks }: Pick<Packed, 'leftOut' | 'copiedLinks'>): string[] {
  return [
    ...leftOut.map(({ path, reason }) => `Left out ${path} (${reason})`),
    ...copiedLinks.map((path) => `Replaced the link ${path} by a copy`),
  ].map(visible);
}

export function packedText({ archive, fileCount, bytes, listing }: Packed, paint: Paint): string {
  const wrote = `Wrote ${visible(archive)} (${counted(fileCount, 'file')}, ${sizeInWords(bytes)}), and read it back: it matches.`;
  return [wrote, paint('bold', 'For your listing:'), listing].join('\n\n');
}
