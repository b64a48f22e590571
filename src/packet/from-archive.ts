import { counted } from '../formats/words.ts';
import type { Limits, Packet } from '../model.ts';
import { assemblePacket } from './assemble.ts';
import { DEFAULT_LIMITS, overLimit } from './limits.ts';
import type { Listing } from './listing.ts';
import type { Platform } from './platform.ts';

type Commented<Holder> = Holder & { comments?: string[] };

/** A tar spends a header, an extended header and padding on each file. */
const OVERHEAD_PER_FILE = 2048;
const TAR_RECORD = 10_240;

/** The size past which an archive, or the tar inside a gzip, cannot hold a packet that is within the limits. */
export function maxArchiveBytes(limits: Limits): number {
  return limits.packetBytes + limits.files * OVERHEAD_PER_FILE + TAR_RECORD;
}

/** Reads a `.zip`, `.skill`, `.tar` or `.tar.gz` as one packet. Bytes that are no archive, or a broken one, leave a gap. */
export async function packetFromArchive(
  bytes: Uint8Array,
  platform: Platform,
  limits: Limits = DEFAULT_LIMITS,
): Promise<Packet> {
  const listing = await listArchive(bytes, platform, limits);
  const source = { form: 'archive', archiveSha256: platform.sha256(bytes) } as const;
  const packet: Commented<Packet> = assemblePacket(listing, source, limits, platform.sha256);
  if (listing.comments?.length) packet.comments = listing.comments;
  return packet;
}

/** An archive's comments are scanned, but are not part of its packet. */
export function commentsOf({ comments = [] }: Commented<Packet>): string[] {
  return comments;
}

async function listArchive(bytes: Uint8Array, platform: Platform, limits: Limits): Promise<Commented<Listing>> {
  if (bytes.length > maxArchiveBytes(limits)) return unreadListing(overLimit('packetBytes', limits));
  const archive = await platform.openArchive(bytes, limits);
  if (!archive) return unreadListing(whyNoArchive(bytes));
  if (archive.leadingBytes > 0) {
    const detail = `the zip has ${counted(archive.leadingBytes, 'byte')} in front of its first listed entry`;
    archive.flaws.push({ kind: 'ambiguous-archive', path: '.', detail });
  }
  return archive;
}

export function unreadListing(reason: string): Listing {
  return { entries: [], flaws: [], gaps: [{ path: '.', reason }] };
}

const LOOK_ALIKES: [start: string, what: string][] = [
  ['7z\xbc\xaf', 'a 7-Zip archive'],
  ['Rar!', 'a RAR archive'],
  ['\xfd7zXZ', 'compressed with xz'],
  ['BZh', 'compressed with bzip2'],
  ['\x28\xb5\x2f\xfd', 'compressed with zstd'],
  ['\x1f\x8b', 'a gzip file with no tar directly inside'],
  ['version https://git-lfs', 'a Git LFS pointer'],
  ['<!doctype html', 'a web page'],
  ['<!DOCTYPE html', 'a web page'],
  ['<html', 'a web page'],
];

function whyNoArchive(bytes: Uint8Array): string {
  const head = String.fromCharCode(...bytes.subarray(0, 64)).trimStart();
  const what = bytes.length === 0 ? 'empty' : LOOK_ALIKES.find(([start]) => head.startsWith(start))?.[1];
  return `not a zip, tar or tar.gz archive${what ? `: it is ${what}` : ''}`;
}
