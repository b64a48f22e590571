import type { Limits, Packet } from '../model.ts';
import { assemblePacket } from './assemble.ts';
import { overLimit } from './limits.ts';
import type { Entry } from './listing.ts';
import { joinPath, parentOf } from './repository/tree.ts';

/** One file that stands in for a link, or for a part of a linked folder. */
export interface LinkCopy {
  path: string;
  from: string;
}

const MOST_HOPS = 40;

/** Follows links as a file system would, among a set of paths and never out of it. */
export class Links {
  readonly #files: ReadonlySet<string>;
  readonly #targets: ReadonlyMap<string, string>;
  readonly #folders = new Map<string, Set<string>>();
  #stepsLeft: number;

  /** `others` are paths that cannot be copied, so that no link to their folder can be. */
  constructor(
    files: readonly string[],
    targets: ReadonlyMap<string, string>,
    others: readonly string[],
    limits: Limits,
  ) {
    this.#files = new Set(files);
    this.#targets = targets;
    // Links to folders of links multiply. A packet within its limits has no more files and folders than this.
    this.#stepsLeft = 2 * limits.files;
    for (const path of [...files, ...targets.keys(), ...others]) {
      let folder = '';
      for (const name of path.split('/')) {
        this.#folders.set(folder, (this.#folders.get(folder) ?? new Set<string>()).add(name));
        folder = joinPath(folder, name);
      }
    }
  }

  /** Null for a link that leads out, nowhere, in a circle, or to more than a packet may hold. */
  copiesFor(link: string): LinkCopy[] | null {
    const copies: LinkCopy[] = [];
    const visit = (path: string, place: string, open: readonly string[]): boolean => {
      const from = this.#resolve(place);
      if (from === null || open.includes(from) || open.length > MOST_HOPS || this.#stepsLeft-- <= 0) return false;
      if (this.#files.has(from)) return copies.push({ path, from }) > 0;
      const names = [...(this.#folders.get(from) ?? [])];
      return names.length > 0 && names.every((name) => visit(`${path}/${name}`, joinPath(from, name), [...open, from]));
    };
    return visit(link, link, []) ? copies : null;
  }

  /** Part by part, since `..` after a link leaves the link's target and not the link's folder. */
  #resolve(path: string): string | null {
    const ahead = path.split('/').reverse();
    let reached = '';
    let hops = 0;
    for (let part = ahead.pop(); part !== undefined; part = ahead.pop()) {
      if (!this.#folders.has(reached) || (part === '..' && reached === '')) return null;
      if (part === '' || part === '.') continue;
      const next = part === '..' ? parentOf(reached) : joinPath(reached, part);
      const target = this.#targets.get(next);
      if (target === undefined) reached = next;
      else if (++hops > MOST_HOPS || !/^[^/]/.test(target) || target.length > 4096) return null;
      else ahead.push(...target.split('/').reverse());
    }
    return reached;
  }
}

/** Each link to a file or folder of the packet becomes a copy of the bytes already read. Any other link stays. */
export function withLinksCopied(
  packet: Packet,
  limits: Limits,
  hash: (bytes: Uint8Array) => string,
): { packet: Packet; copiedLinks: string[] } {
  const { flaws, gaps } = packet;
  // With any other fault, its names cannot be relied on.
  if (flaws.length === 0 || gaps.length > 0 || flaws.some(({ kind }) => kind !== 'link')) {
    return { packet, copiedLinks: [] };
  }
  const files = new Map(packet.files.map((file) => [file.path, file]));
  const links = new Links(
    [...files.keys()],
    new Map(flaws.map(({ path, detail }) => [path, detail.normalize('NFC')])),
    [],
    limits,
  );
  const entries = packet.files.map((file): Entry => ({ kind: 'file', ...file }));
  const copiedLinks: string[] = [];
  let bytes = packet.files.reduce((sum, file) => sum + file.bytes.length, 0);
  for (const { path: link, detail: target } of flaws) {
    const copies = links.copiesFor(link);
    if (copies) copiedLinks.push(link);
    else entries.push({ kind: 'link', path: link, target });
    for (const { path, from } of copies ?? []) {
      const file = files.get(from);
      bytes += file?.bytes.length ?? 0;
      if (file) entries.push({ kind: 'file', ...file, path });
    }
  }
  const excess = entries.length > limits.files ? 'files' : bytes > limits.packetBytes ? 'packetBytes' : null;
  if (excess)
    return { packet: { ...packet, gaps: [{ path: '.', reason: overLimit(excess, limits) }] }, copiedLinks: [] };
  const copied = assemblePacket({ entries, flaws: [], gaps: [] }, { form: 'folder' }, limits, hash);
  return {
    packet: { ...packet, files: copied.files, flaws: copied.flaws, gaps: copied.gaps, fingerprint: copied.fingerprint },
    copiedLinks,
  };
}
