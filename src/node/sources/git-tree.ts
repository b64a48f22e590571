import { type Limits, messageOf, SkillwaxError } from '../../model.ts';
import { assemblePacket } from '../../packet/assemble.ts';
import { unreadListing } from '../../packet/from-archive.ts';
import { overLimit } from '../../packet/limits.ts';
import { Links } from '../../packet/links.ts';
import { type Entry, type Listing, nameFromBytes } from '../../packet/listing.ts';
import { baseName } from '../../packet/names.ts';
import { nodePlatform } from '../platform.ts';
import { gitSource } from './address.ts';
import type { Git } from './git-process.ts';
import type { Sourced, Tree } from './source.ts';

interface Item {
  mode: string;
  id: string;
  size: number;
  path: string;
}

type Revision = Pick<Tree, 'label' | 'start'> & { ref: string; commit: string };

export const LARGEST_LISTING = 64 * 1024 * 1024;
const LONGEST_LINK = 4096;
const BATCH_HEADER_BYTES = 100;
const LINK = '120000';
const SUBMODULE = '160000';

/** Reads one commit's objects as they are stored. With no checkout, no filter, hook or line-end conversion applies. */
export class CommitTree implements Tree {
  readonly label: string;
  readonly commit: string;
  readonly start: string;
  readonly submodules: string[];
  readonly links: string[];
  readonly #git: Git;
  readonly ref: string;
  readonly #items: Item[];
  readonly #byPath: Map<string, Item>;
  readonly limits: Limits;

  static async list(git: Git, revision: Revision, limits: Limits): Promise<CommitTree> {
    const items = parseItems(await git.run(['ls-tree', '-r', '-z', '-l', revision.commit], LARGEST_LISTING));
    return new CommitTree(git, revision, items, limits);
  }

  private constructor(git: Git, { label, ref, commit, start }: Revision, items: Item[], limits: Limits) {
    this.label = label;
    this.commit = commit;
    this.start = start;
    this.submodules = items.filter(({ mode }) => mode === SUBMODULE).map(({ path }) => path);
    this.links = items.filter(({ mode }) => mode === LINK).map(({ path }) => path);
    this.#git = git;
    this.ref = ref;
    this.#items = items;
    this.#byPath = new Map(items.map((item) => [item.path, item]));
    this.limits = limits;
  }

  async paths(): Promise<string[]> {
    return this.#items.map(({ path }) => path);
  }

  async file(path: string): Promise<Uint8Array | null> {
    const item = this.#byPath.get(path);
    const [entry] = item ? (await this.#listing([item])).entries : [];
    return entry?.kind === 'file' ? entry.bytes : null;
  }

  async list(folder: string, leavesOut?: (path: string) => boolean): Promise<Listing> {
    return (await this.#under(folder, leavesOut)).listing;
  }

  async read(folder: string): Promise<Sourced> {
    const { listing, copiedLinks } = await this.#under(folder);
    const folderName = baseName(folder) || this.label.replace(/\/?(?:\.git)?\/*$/, '').replace(/^.*[/:]/, '');
    return {
      packet: assemblePacket(listing, { form: 'folder', folderName }, this.limits, nodePlatform.sha256),
      source: gitSource(this.label, this.commit, folder),
      ref: this.ref,
      copiedLinks,
    };
  }

  async #under(
    folder: string,
    leavesOut?: (path: string) => boolean,
  ): Promise<{ listing: Listing; copiedLinks: string[] }> {
    const prefix = folder && `${folder}/`;
    const inside = this.#items.filter(({ path }) => path.startsWith(prefix) && !leavesOut?.(path.slice(prefix.length)));
    const { items, copied } = await this.#withLinksCopied(inside);
    return {
      listing: await this.#listing(items.map((item) => ({ ...item, path: item.path.slice(prefix.length) }))),
      copiedLinks: copied.map((path) => path.slice(prefix.length)),
    };
  }

  /** A link may lead anywhere in the commit, all of which is published alike. */
  async #withLinksCopied(inside: Item[]): Promise<{ items: Item[]; copied: string[] }> {
    const copied: string[] = [];
    if (!inside.some(({ mode }) => mode === LINK)) return { items: inside, copied };
    const links = await this.#links();
    const items = inside.flatMap((item) => {
      const copies = item.mode === LINK ? links.copiesFor(item.path) : null;
      if (copies) copied.push(item.path);
      return copies?.map(({ path, from }) => ({ ...(this.#byPath.get(from) ?? item), path })) ?? [item];
    });
    return { items, copied };
  }

  async #links(): Promise<Links> {
    const links = this.#items.filter(({ mode, size }) => mode === LINK && size <= LONGEST_LINK);
    const { entries } = await this.#listing(links);
    const targets = new Map(entries.flatMap((entry) => (entry.kind === 'link' ? [[entry.path, entry.target]] : [])));
    const files = this.#items.filter(({ mode }) => mode !== LINK && mode !== SUBMODULE).map(({ path }) => path);
    return new Links(files, targets, await this.paths(), this.limits);
  }

  async #listing(items: readonly Item[]): Promise<Listing> {
    try {
      return await readItems(this.#git, items, this.limits);
    } catch (error) {
      throw new SkillwaxError('io', `cannot read ${this.label}: ${messageOf(error)}`, { cause: error });
    }
  }
}

/** Each record is `MODE TYPE ID SIZE`, a tab, the path's bytes and a NUL. */
function parseItems(output: Buffer): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < output.length; at = output.indexOf(0, at) + 1 || output.length) {
    const tab = output.indexOf('\t', at);
    const [mode = '', , id = '', size] = output.toString('latin1', at, tab).split(/ +/);
    const path = nameFromBytes(output.subarray(tab + 1, output.indexOf(0, tab)));
    items.push({ mode, id, size: Number(size) || 0, path });
  }
  return items;
}

async function readItems(git: Git, items: readonly Item[], limits: Limits): Promise<Listing> {
  if (items.length > limits.files) return unreadListing(overLimit('files', limits));
  const entries: Entry[] = [];
  const blobs: Item[] = [];
  let total = 0;
  for (const item of items) {
    const { mode, path, size } = item;
    const excess = size > limits.fileBytes ? 'fileBytes' : total + size > limits.packetBytes ? 'packetBytes' : null;
    if (mode === SUBMODULE) entries.push({ kind: 'special', path, what: 'a git submodule, which is not fetched' });
    else if (excess) entries.push({ kind: 'unread', path, reason: overLimit(excess, limits) });
    else {
      blobs.push(item);
      total += size;
    }
  }
  const ids = blobs.map(({ id }) => `${id}\n`).join('');
  const output = await git.run(['cat-file', '--batch'], total + blobs.length * BATCH_HEADER_BYTES, ids);
  return { entries: entries.concat(blobEntries(blobs, output)), flaws: [], gaps: [] };
}

function blobEntries(blobs: readonly Item[], output: Buffer): Entry[] {
  let at = 0;
  return blobs.map(({ mode, id, size, path }): Entry => {
    const header = `${id} blob ${size}\n`;
    if (output.toString('latin1', at, at + header.length) !== header)
      throw new Error(`the object ${id} is damaged or missing`);
    const bytes = output.subarray(at + header.length, at + header.length + size);
    at += header.length + size + 1;
    if (mode === LINK) return { kind: 'link', path, target: nameFromBytes(bytes) };
    return { kind: 'file', path, bytes, executable: mode === '100755' };
  });
}
