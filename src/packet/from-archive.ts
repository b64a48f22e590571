import { maxArchiveBytes } from '../archive/size.ts';
import { SEALED } from '../formats/sealed-magic.ts';
import { counted } from '../formats/words.ts';
import type { Limits, Packet } from '../model.ts';
import { assemblePacket } from './assemble.ts';
import { DEFAULT_LIMITS, overLimit } from './limits.ts';
import type { Listing } from './listing.ts';
import type { Archive, Platform } from './platform.ts';

type Remarks = Pick<Archive, 'comments' | 'fields'>;
type Commented<Holder> = Holder & Partial<Remarks>;

/** Reads a `.zip`, `.skill`, `.tar` or `.tar.gz` as one packet. Bytes that are no archive, or a broken one, leave a gap. */
export async function packetFromArchive(
  bytes: Uint8Array,
  platform: Platform,
  limits: Limits = DEFAULT_LIMITS,
): Promise<Packet> {
  const listing = await listArchive(bytes, platform, limits);
  const origin = { form: 'archive', archiveSha256: platform.sha256(bytes) } as const;
  const packet: Commented<Packet> = assemblePacket(listing, origin, limits, platform.sha256);
  if (listing.comments?.length) packet.comments = listing.comments;
  if (listing.fields?.length) packet.fields = listing.fields;
  return packet;
}

/** An archive's comments and header fields are scanned, but are not part of its packet. */
export function remarksOf({ comments = [], fields = [] }: Commented<Packet>): Remarks {
  return { comments, fields };
}

async function listArchive(bytes: Uint8Array, platform: Platform, limits: Limits): Promise<Commented<Listing>> {
  if (bytes.length > maxArchiveBytes(limits)) return unreadListing(overLimit('packetBytes', limits));
  const { openArchive } = await import('../archive/open.ts');
  const archive = openArchive(bytes, limits, platform.zlib);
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
  [SEALED.sevenZip, 'a 7-Zip archive'],
  [SEALED.rar, 'a RAR archive'],
  [SEALED.xz, 'compressed with xz'],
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
