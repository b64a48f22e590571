import { utf8 } from '../../formats/text.ts';
import type { Limits, Packet, Report } from '../../model.ts';
import { assemblePacket } from '../assemble.ts';
import { isSkillFileName, LISTED_MANIFEST, MARKETPLACE_FILE, PLUGIN_MANIFEST } from '../layout.ts';
import type { Listing } from '../listing.ts';
import { nameFlaw } from '../names.ts';
import type { ListedPlugin, Quoted } from './marketplace.ts';
import { isWithin, parentOf, pathFrom } from './tree.ts';

/** The part of a tree that makes one packet. It is plain data, so that a thread can be given it. */
export interface Part {
  folder: string;
  /** `home` is the root of the marketplace that lists it. */
  listed?: ListedPlugin & { home: string };
  /** Whether the packet holds its marketplace entry, as a manifest. */
  holdsEntry?: boolean;
  /** Folders inside it that are other packets. */
  without?: string[];
  /** For the files that an agent would load and that lie in no skill or plugin: just those. */
  only?: string[];
  /** Why its files cannot be read. */
  unread?: string;
}

/** A file that the packet gains from its marketplace entry, and where each of its lines stands in the marketplace file. */
export interface EntryFile {
  path: string;
  text: string;
  places: Omit<Quoted, 'text'>[];
}

export interface PartPacket {
  packet: Packet;
  entryFile: EntryFile | null;
}

/** Whether the packet is exactly its folder. */
export function isWholeFolder({ holdsEntry, without, only, unread }: Part): boolean {
  return !holdsEntry && !without && !only && unread === undefined;
}

/** Whether a path of the part's folder stays out of the packet. It may be asked of a folder or of a file. */
export function leftOutOf({ without, only }: Part): ((path: string) => boolean) | undefined {
  if (without) return (path) => path === MARKETPLACE_FILE || without.some((folder) => isWithin(path, folder));
  if (!only) return undefined;
  const kept = new Set<string>();
  for (const file of only) for (let path = file; path !== ''; path = parentOf(path)) kept.add(path);
  return (path) => !kept.has(path);
}

/** A listed plugin's gap bears its name. */
export function listingOfUnread({ listed }: Part, reason: string): Listing {
  return { entries: [], flaws: [], gaps: [{ path: listed?.name ?? '.', reason }] };
}

/** The packet of a part, from the listing of its folder. The entry is one of its files, so its fingerprint covers it. */
export function packetOfPart(
  part: Part,
  listing: Listing,
  folderName: string,
  limits: Limits,
  hash: (bytes: Uint8Array) => string,
): PartPacket {
  const paths = listing.entries.map(({ path }) => path);
  const entryFile = entryFileOf(part, paths);
  const made = entryFile ?? (part.only && looseManifest(part.only));
  const entries = made
    ? [...listing.entries, { kind: 'file', path: made.path, bytes: utf8(made.text), executable: false } as const]
    : listing.entries;
  const listedName = paths.some(isSkillFileName) ? undefined : part.listed?.name;
  const name = listedName && !listedName.includes('/') && !nameFlaw(listedName) ? listedName : folderName;
  const packet = assemblePacket({ ...listing, entries }, { form: 'folder', folderName: name }, limits, hash);
  return { packet: entryFile ? { ...packet, entryPath: entryFile.path } : packet, entryFile };
}

function entryFileOf({ listed, holdsEntry, unread }: Part, paths: readonly string[]): EntryFile | null {
  if (!listed || !holdsEntry) return null;
  if (unread !== undefined) return joined(MARKETPLACE_FILE, '{ "plugins": [', [listed.entry], '] }');
  // Where a plugin has no manifest, agents take the entry for one.
  if (paths.includes(PLUGIN_MANIFEST)) return joined(LISTED_MANIFEST, '{', listed.components, '}');
  return joined(PLUGIN_MANIFEST, '{', [...listed.labels, ...listed.components], '}');
}

function joined(path: string, open: string, pieces: readonly Quoted[], close: string): EntryFile {
  const places = pieces.flatMap(({ text, line, column }) =>
    text.split('\n').map((_, index) => ({ line: line + index, column: index === 0 ? column : 1 })),
  );
  const text = `${open}\n${pieces.map((piece) => piece.text).join(',\n')}\n${close}\n`;
  return { path, text, places: [...places.slice(0, 1), ...places] };
}

/** Says which loose files are commands and agents, so that each is judged as an agent would load it. */
function looseManifest(paths: readonly string[]): Pick<EntryFile, 'path' | 'text'> {
  const under = (folder: string): string[] =>
    paths.filter((path) => `/${path.toLowerCase()}`.includes(`/${folder}/`)).map((path) => `./${path}`);
  const manifest = { name: 'loose-files', commands: under('commands'), agents: under('agents') };
  return { path: LISTED_MANIFEST, text: `${JSON.stringify(manifest, null, 2)}\n` };
}

/** A report of the part, with each place in its entry given as the place in the marketplace file. */
export function asListed(report: Report, { folder, listed }: Part, entryFile: EntryFile | null): Report {
  if (!listed) return report;
  if (!entryFile) return { ...report, listedAs: listed.name };
  const path = pathFrom(listed.home, folder).replace(/[^/]+\/?/g, '../') + MARKETPLACE_FILE;
  const moved = <Place extends { path: string; line: number; column?: number }>(place: Place): Place => {
    if (place.path !== entryFile.path) return place;
    const { line, column } = entryFile.places[place.line - 1] ?? listed.entry;
    return { ...place, path, line, ...(place.column !== undefined && { column: place.column + column - 1 }) };
  };
  return {
    ...report,
    listedAs: listed.name,
    findings: report.findings.map((one) => ({
      ...moved(one),
      ...(one.related && { related: one.related.map(moved) }),
    })),
    capabilities: report.capabilities.map(moved),
  };
}
