// A marker is a bookkeeping file that an agent writes into a copy that it has installed. It is known by its exact
// path and form, never by its name alone. Like litter it is still scanned, and only left out of the fingerprint.
import type { Packet, PacketFile } from '../model.ts';
import { contentFiles, fingerprintOf } from './manifest.ts';

type Form = RegExp | { [key: string]: Form };

const LARGEST_MARKER = 4096;
/** A process id, and when that process started: in ticks, or as `ps` prints it. It is empty while being written. */
const IN_USE =
  /^(?:\{"pid":\d{1,10}(?:,"procStart(?:Ft)?":"(?:\d{1,20}|[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]?\d [\d:]{8} \d{4})")?\})?$/;
const NUMBER = /^\d{1,16}$/;
const WORD = /^[\w.@+:/=-]{1,128}$/;
const DIGEST = /^(?:sha\d{1,3}[:-])?(?:[0-9a-f]{7,128}|[A-Za-z0-9+/]{43}=|[A-Za-z0-9+/]{86}==)$/;
const TIME = /^[\d:.TZ+-]{1,32}$/;
const ADDRESS = /^[\w.@+:/=#%?&~-]{1,300}$/;
const ADDRESS_OR_PATH = /^(?:[\w.@+:/=#%?&~-]{1,300}|(?:[./~]|[A-Z]:\\)[\p{L}\p{N} _.@+()/\\~-]{0,260})$/u;
const OPENCLAW_RECORDS = new Map<string, Form>([
  [
    '.clawhub/origin.json',
    {
      version: NUMBER,
      registry: ADDRESS,
      slug: WORD,
      ownerHandle: WORD,
      requestedReference: ADDRESS,
      trustState: WORD,
      installedVersion: WORD,
      installedAt: NUMBER,
      sourceUrl: ADDRESS,
      artifact: { kind: WORD, sha256: DIGEST, integrity: DIGEST },
      skillFile: { path: WORD, sha256: DIGEST },
      fileTreeSha256: DIGEST,
      fingerprint: DIGEST,
    },
  ],
  [
    '.openclaw/source-origin.json',
    {
      version: NUMBER,
      source: WORD,
      spec: ADDRESS_OR_PATH,
      slug: WORD,
      installedAt: NUMBER,
      git: { url: ADDRESS_OR_PATH, ref: WORD, commit: DIGEST, resolvedAt: TIME },
    },
  ],
  ['_meta.json', { ownerId: WORD, slug: WORD, version: WORD, publishedAt: NUMBER }],
]);

/** What Claude Code writes into a cached plugin that a session is using, or that an update has replaced. */
export function isClaudeMarker(file: PacketFile): boolean {
  if (file.path === '.orphaned_at') return NUMBER.test(textOf(file));
  return /^\.in_use\/\d{1,10}$/.test(file.path) && IN_USE.test(textOf(file));
}

/**
 * Sets aside OpenClaw's and ClawHub's records of where a skill came from. A release can ship such a file itself, so
 * those stay that give the packet one of the fingerprints `named`, as by the lock or a withdrawal.
 */
export function withOpenClawMarkersSetAside(packet: Packet, named: readonly (string | undefined)[]): Packet {
  const markers = packet.files.filter(isOpenClawMarker);
  const subsets = markers.reduce<PacketFile[][]>((sets, file) => sets.concat(sets.map((set) => [...set, file])), [[]]);
  const without = (files: readonly PacketFile[]): Packet => withMarkersSetAside(packet, (file) => files.includes(file));
  const asNamed = subsets.map(without).find(({ fingerprint }) => fingerprint !== null && named.includes(fingerprint));
  // An unsigned download is known by the fingerprint that it has with ClawHub's `_meta.json`.
  const isSigned = packet.files.some(({ role }) => role === 'signature');
  return asNamed ?? without(markers.filter(({ path }) => isSigned || path !== '_meta.json'));
}

function isOpenClawMarker(file: PacketFile): boolean {
  const form = OPENCLAW_RECORDS.get(file.path);
  if (!form || file.bytes.length > LARGEST_MARKER) return false;
  const text = textOf(file);
  try {
    const record: unknown = JSON.parse(text);
    // Written back, it must be the same text: a repeated key or odd spacing could carry anything.
    return hasForm(record, form) && JSON.stringify(record, null, 2) === text.replace(/\n$/, '');
  } catch {
    return false;
  }
}

export function withMarkersSetAside(packet: Packet, isMarker: (file: PacketFile) => boolean): Packet {
  const markers = new Set(
    packet.files.filter((file) => !file.executable && file.bytes.length <= LARGEST_MARKER && isMarker(file)),
  );
  if (markers.size === 0) return packet;
  const files = packet.files.map((file): PacketFile => (markers.has(file) ? { ...file, role: 'litter' } : file));
  return { ...packet, files, fingerprint: packet.fingerprint && fingerprintOf(contentFiles({ files })) };
}

function textOf({ bytes }: PacketFile): string {
  return new TextDecoder().decode(bytes);
}

function hasForm(value: unknown, form: Form | undefined): boolean {
  if (form instanceof RegExp) return ['string', 'number'].includes(typeof value) && form.test(String(value));
  if (!form || typeof value !== 'object' || value === null) return false;
  return Object.entries(value).every(([key, inner]) => Object.hasOwn(form, key) && hasForm(inner, form[key]));
}
