import { SkillwaxError } from '../../model.ts';
import { isPlugin } from '../../packet/layout.ts';
import { baseName, comparePaths } from '../../packet/names.ts';

const MOST_LISTED = 30;
const MARKER =
  /(?:^|\/)(?:skill\.md|\.claude-plugin\/plugin\.json|hooks\/hooks\.json|\.[ml][cs]p\.json|monitors\/monitors\.json)$/i;

/** Which folder of a tree to install, given its files' paths. The tree's own root is `''`. */
export function pickFolder(paths: readonly string[], wanted: string | undefined, source: string): string {
  const roots = packetRoots(paths);
  const choices = wanted === undefined ? outermost(roots) : named(roots, wanted);
  if (choices.length === 1 || (wanted === undefined && roots.length === 0)) return choices[0] ?? '';
  if (choices.length === 0) {
    throw new SkillwaxError(
      'not-found',
      `${source} has no skill "${wanted}".${roots.length > 0 ? ` It has:${listed(roots)}` : ''}`,
    );
  }
  const what = wanted === undefined ? 'skills' : `skills called "${wanted}"`;
  throw new SkillwaxError(
    'usage',
    `${source} holds ${choices.length} ${what}. Pick one with --skill:${listed(choices)}`,
  );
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
    const isPacket = /skill\.md$/i.test(path) || isPlugin((name) => present.has(root ? `${root}/${name}` : name));
    return isPacket ? [root] : [];
  });
  return [...new Set(roots)].sort(comparePaths);
}

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

function outermost(roots: readonly string[]): string[] {
  const all = new Set(roots);
  const isNested = (root: string): boolean => root !== '' && (all.has(parentOf(root)) || isNested(parentOf(root)));
  return roots.filter((root) => !isNested(root));
}

/** A whole path wins over a folder's own name. */
function named(roots: readonly string[], wanted: string): string[] {
  const path = wanted
    .normalize('NFC')
    .replaceAll('\\', '/')
    .replace(/^\.(?:\/|$)|\/SKILL\.md$|\/+$/g, '');
  const exact = roots.filter((root) => root.normalize('NFC') === path);
  return exact.length > 0 ? exact : roots.filter((root) => baseName(root).normalize('NFC') === path);
}

function listed(roots: readonly string[]): string {
  const rest = roots.length > MOST_LISTED ? [`and ${roots.length - MOST_LISTED} more`] : [];
  const names = roots.slice(0, MOST_LISTED).map((root) => root.replaceAll('\n', '<U+000A>') || '.');
  return [...names, ...rest].map((line) => `\n${line}`).join('');
}
