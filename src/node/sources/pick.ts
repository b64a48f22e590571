import { counted } from '../../formats/words.ts';
import { SkillwaxError } from '../../model.ts';
import { declaredName } from '../../packet/declared-name.ts';
import { isPlugin, isSkillFileName, PLUGIN_MANIFEST, SKILL_FILE } from '../../packet/layout.ts';
import { baseName, comparePaths } from '../../packet/names.ts';
import { isWithin, joinPath, parentOf } from '../../packet/repository/tree.ts';
import { marketplaceParts } from './listed-plugins.ts';
import type { Tree } from './source.ts';

const MOST_LISTED = 30;
const MARKER =
  /(?:^|\/)(?:skill\.md|\.claude-plugin\/plugin\.json|hooks\/hooks\.json|\.[ml][cs]p\.json|monitors\/monitors\.json)$/i;

/** The folder of each packet that is not inside another. With none, the tree is read whole, and its report says why. */
export async function everyFolder(tree: Tree): Promise<string[]> {
  // A skill's own folder can be large, and need not be listed.
  if (await tree.file(joinPath(tree.start, SKILL_FILE))) return [tree.start];
  const folders = outermost(await rootsIn(tree));
  if (folders.length > 0) return folders;
  const isThere = tree.start === '' || (await tree.paths()).some((path) => path.startsWith(`${tree.start}/`));
  if (isThere && submodulesOf(tree).length === 0) return [tree.start];
  throw new SkillwaxError('not-found', [
    `${tree.label} has no skill${tree.start && ` in ${tree.start}`}.`,
    ...unfetched(tree),
  ]);
}

/** The folder of the one packet that is wanted. The tree's own root is `''`. */
export async function pickFolder(tree: Tree, wanted: string | undefined): Promise<string> {
  const choices = wanted === undefined ? await everyFolder(tree) : await named(tree, wanted);
  const [only] = choices;
  if (only !== undefined && choices.length === 1 && (wanted !== undefined || (await isPacketAt(tree, only))))
    return only;
  const plugins = (await marketplaceParts(tree)).flatMap(({ listed }) => (listed ? [listed.name] : []));
  if (wanted === undefined && plugins.length > 0) {
    const lists = `${tree.label} lists ${counted(plugins.length, 'plugin')}. Pick one, or one of its skills, with --skill:`;
    throw new SkillwaxError('usage', [lists, ...listed(plugins)]);
  }
  if (only !== undefined && choices.length === 1) return only;
  if (only === undefined) {
    const roots = [...plugins, ...(await rootsIn(tree))];
    throw new SkillwaxError('not-found', [
      `${tree.label} has no skill "${wanted}".${roots.length > 0 ? ' It has:' : ''}`,
      ...listed(roots),
      ...unfetched(tree),
    ]);
  }
  const what = wanted === undefined ? 'skills' : `skills called "${wanted}"`;
  throw new SkillwaxError('usage', [
    `${tree.label} holds ${choices.length} ${what}. Pick one with --skill:`,
    ...listed(choices),
    ...unfetched(tree),
  ]);
}

/** Those that could hold what the address names. */
export function submodulesOf({ submodules, start }: Tree): string[] {
  return submodules.filter((path) => isWithin(start, path) || isWithin(path, start));
}

function unfetched(tree: Tree): string[] {
  const submodules = submodulesOf(tree);
  if (submodules.length === 0) return [];
  return ['These submodules were not fetched. To take a skill from one, give its own address:', ...listed(submodules)];
}

async function isPacketAt(tree: Tree, folder: string): Promise<boolean> {
  return Boolean(await tree.file(joinPath(folder, SKILL_FILE))) || (await rootsIn(tree)).includes(folder);
}

async function rootsIn(tree: Tree): Promise<string[]> {
  return packetRoots(await tree.paths()).filter((root) => isWithin(root, tree.start));
}

function packetRoots(paths: readonly string[]): string[] {
  const present = new Set(paths);
  for (const path of paths) {
    for (let folder = parentOf(path); folder !== '' && !present.has(folder); folder = parentOf(folder))
      present.add(folder);
  }
  const roots = paths.flatMap((path) => {
    const marker = MARKER.exec(path);
    if (!marker) return [];
    const root = path.slice(0, marker.index);
    const isPacket =
      isSkillFileName(baseName(path)) || isPlugin((name) => present.has(root ? `${root}/${name}` : name));
    return isPacket ? [root] : [];
  });
  return [...new Set(roots)].sort(comparePaths);
}

function outermost(roots: readonly string[]): string[] {
  const all = new Set(roots);
  const isNested = (root: string): boolean => root !== '' && (all.has(parentOf(root)) || isNested(parentOf(root)));
  return roots.filter((root) => !isNested(root));
}

/** A folder's path or name wins over the name that a packet declares. */
async function named(tree: Tree, wanted: string): Promise<string[]> {
  const found = await foldersCalled(tree, wanted);
  if (found.length > 0) return found;
  for (const root of await rootsIn(tree)) {
    if ((await nameDeclaredIn(tree, root))?.normalize('NFC') === wanted.normalize('NFC')) found.push(root);
  }
  return found;
}

/** A whole path wins over a folder's own name. */
export async function foldersCalled(tree: Tree, wanted: string): Promise<string[]> {
  const roots = await rootsIn(tree);
  const path = wanted
    .normalize('NFC')
    .replaceAll('\\', '/')
    .replace(/^\.(?:\/|$)|\/SKILL\.md$|\/+$/g, '');
  const exact = roots.filter((root) => root.normalize('NFC') === path);
  return exact.length > 0 ? exact : roots.filter((root) => baseName(root).normalize('NFC') === path);
}

async function nameDeclaredIn(tree: Tree, root: string): Promise<string | null> {
  for (const path of [SKILL_FILE, PLUGIN_MANIFEST]) {
    const bytes = await tree.file(joinPath(root, path));
    const name = bytes && declaredName({ files: [{ path, bytes, sha256: '', executable: false, role: 'content' }] });
    if (name) return name;
  }
  return null;
}

function listed(roots: readonly string[]): string[] {
  const rest = roots.length > MOST_LISTED ? [`and ${roots.length - MOST_LISTED} more`] : [];
  return [...roots.slice(0, MOST_LISTED).map((root) => root || '.'), ...rest];
}
