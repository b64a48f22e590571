import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Limits, messageOf, SkillwaxError } from '../../model.ts';
import { checkedRef, type GitAddress, shownUrl } from './address.ts';
import type { Caps } from './download.ts';
import { Git } from './git-process.ts';
import { CommitTree, LARGEST_LISTING } from './git-tree.ts';
import type { Tree } from './source.ts';

/** Fetches one commit into a throwaway bare repository, which is deleted when `work` ends. */
export async function withCommit<Result>(
  address: GitAddress,
  limits: Limits,
  caps: Caps,
  work: (tree: Tree) => Promise<Result>,
): Promise<Result> {
  const scratch = mkdtempSync(join(tmpdir(), 'skillwax-git-'));
  try {
    return await work(await fetchTree(new Git(scratch, protocolsFor(address), caps), address, limits));
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Both https and ssh, since users rewrite one to the other in their git settings. */
function protocolsFor({ url, isLocal }: GitAddress): string[] {
  if (isLocal) return ['file'];
  return url.startsWith('http:') ? ['http', 'https'] : ['https', 'ssh'];
}

async function fetchTree(git: Git, address: GitAddress, limits: Limits): Promise<Tree> {
  const label = shownUrl(address.url);
  try {
    await git.run(['init', '--quiet', '--bare', '--template=']);
    const { ref, folder } = address.isPage ? await splitPagePath(git, address) : address;
    await git.run(['fetch', '--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules', '--', address.url, ref]);
    const commit = (await git.run(['rev-parse', '--verify', 'FETCH_HEAD^{commit}'])).toString().trim();
    return await CommitTree.list(git, { label, ref, commit, start: folder }, limits);
  } catch (error) {
    const isShortId = /^[0-9a-f]{7,39}$/.test(address.ref) && messageOf(error).includes('remote ref');
    const hint = isShortId ? '. A commit needs its full id' : '';
    throw new SkillwaxError('io', `cannot read ${label}: ${messageOf(error)}${hint}`, { cause: error });
  }
}

/** In `…/tree/release/2/skills/x`, only the repository can say where the branch's name ends. */
async function splitPagePath(git: Git, { url, ref, folder }: GitAddress): Promise<{ ref: string; folder: string }> {
  if (folder === '') return { ref, folder };
  const listed = await git.run(['ls-remote', '--heads', '--tags', '--', url], LARGEST_LISTING);
  const path = `${ref}/${folder}`;
  const [longest = ref] = Array.from(listed.toString().matchAll(/\trefs\/\w+\/(.*)/g), ([, name = '']) => name)
    .filter((name) => `${path}/`.startsWith(`${name}/`))
    .sort((left, right) => right.length - left.length);
  return { ref: checkedRef(longest), folder: path.slice(longest.length + 1) };
}
