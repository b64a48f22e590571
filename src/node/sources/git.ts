import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Limits, messageOf, type Packet, SkillwaxError } from '../../model.ts';
import { assemblePacket } from '../../packet/assemble.ts';
import { unreadListing } from '../../packet/from-archive.ts';
import { overLimit } from '../../packet/limits.ts';
import { type Entry, type Listing, nameFromBytes } from '../../packet/listing.ts';
import { baseName } from '../../packet/names.ts';
import { nodePlatform } from '../platform.ts';
import { type Address, shownUrl } from './address.ts';
import type { Caps } from './download.ts';
import { Git } from './git-process.ts';
import { pickFolder } from './pick.ts';

type GitAddress = Extract<Address, { kind: 'git' }>;

interface TreeItem {
  mode: string;
  id: string;
  size: number;
  path: string;
}

const LARGEST_TREE_LISTING = 64 * 1024 * 1024;
const BATCH_HEADER_BYTES = 100;
const LINK = '120000';
const SUBMODULE = '160000';

/** Reads one commit's objects as they are stored. With no checkout, no filter, hook or line-end conversion applies. */
export async function readGit(
  address: GitAddress,
  wanted: string | undefined,
  limits: Limits,
  caps: Caps,
): Promise<{ packet: Packet; source: string }> {
  const repository = shownUrl(address.url);
  const scratch = mkdtempSync(join(tmpdir(), 'skillwax-git-'));
  try {
    const git = new Git(scratch, protocolsFor(address), caps);
    const commit = await fetchCommit(git, address);
    const tree = parseTree(await git.run(['ls-tree', '-r', '-z', '-l', commit], LARGEST_TREE_LISTING));
    const folder = pickFolder(
      tree.map(({ path }) => path),
      wanted,
      repository,
    );
    const listing = await readItems(git, under(tree, folder), limits);
    const folderName = baseName(folder) || repository.replace(/\/?(?:\.git)?\/*$/, '').replace(/^.*[/:]/, '');
    const packet = assemblePacket(listing, { form: 'folder', folderName }, limits, nodePlatform.sha256);
    return { packet, source: `${repository}#${commit}${folder && `:${folder}`}` };
  } catch (error) {
    if (error instanceof SkillwaxError) throw error;
    const isShortId = /^[0-9a-f]{7,39}$/.test(address.ref) && messageOf(error).includes('remote ref');
    const hint = isShortId ? '. A commit needs its full id' : '';
    throw new SkillwaxError('io', `cannot read ${repository}: ${messageOf(error)}${hint}`, { cause: error });
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Both https and ssh, since users rewrite one to the other in their git settings. */
function protocolsFor({ url, isLocal }: GitAddress): string[] {
  if (isLocal) return ['file'];
  return url.startsWith('http:') ? ['http', 'https'] : ['https', 'ssh'];
}

async function fetchCommit(git: Git, { url, ref }: GitAddress): Promise<string> {
  await git.run(['init', '--quiet', '--bare', '--template=']);
  await git.run(['fetch', '--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules', '--', url, ref]);
  return (await git.run(['rev-parse', '--verify', 'FETCH_HEAD^{commit}'])).toString().trim();
}

/** Each record is `MODE TYPE ID SIZE`, a tab, the path's bytes and a NUL. */
function parseTree(output: Buffer): TreeItem[] {
  const items: TreeItem[] = [];
  for (let at = 0; at < output.length; at = output.indexOf(0, at) + 1 || output.length) {
    const tab = output.indexOf('\t', at);
    const [mode = '', , id = '', size] = output.toString('latin1', at, tab).split(/ +/);
    const path = nameFromBytes(output.subarray(tab + 1, output.indexOf(0, tab)));
    items.push({ mode, id, size: Number(size) || 0, path });
  }
  return items;
}

function under(tree: TreeItem[], folder: string): TreeItem[] {
  const prefix = folder && `${folder}/`;
  return tree
    .filter(({ path }) => path.startsWith(prefix))
    .map((item) => ({ ...item, path: item.path.slice(prefix.length) }));
}

async function readItems(git: Git, items: readonly TreeItem[], limits: Limits): Promise<Listing> {
  if (items.length > limits.files) return unreadListing(overLimit('files', limits));
  const entries: Entry[] = [];
  const blobs: TreeItem[] = [];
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

function blobEntries(blobs: readonly TreeItem[], output: Buffer): Entry[] {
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
