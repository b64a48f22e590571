import { pluginPick } from '../../decide/provenance.ts';
import { SkillwaxError } from '../../model.ts';
import { MARKETPLACE_FILE } from '../../packet/layout.ts';
import type { Part } from '../../packet/repository/part.ts';
import { joinPath } from '../../packet/repository/tree.ts';
import { gitSource } from './address.ts';
import type { Sourced, Tree } from './source.ts';

/** How the tree's marketplace file divides it. Empty when it has none. */
export async function marketplaceParts(tree: Tree): Promise<Part[]> {
  if (!(await tree.file(joinPath(tree.start, MARKETPLACE_FILE)))) return [];
  const { divideTree } = await import('../../packet/repository/divide.ts');
  const { fileTreeOf } = await import('../repository/read-part.ts');
  return (await divideTree(await fileTreeOf(tree), { followLinks: false })).parts;
}

export async function readPlugin(tree: Tree, name: string): Promise<Sourced> {
  const read = await (await import('../repository/listed.ts')).readListed(tree, name);
  if (!read) throw new SkillwaxError('not-found', `${tree.label} lists no plugin "${name}" in ${MARKETPLACE_FILE}`);
  if (tree.commit === null) return read;
  return { ...read, source: gitSource(tree.label, tree.commit, joinPath(tree.start, pluginPick(name))) };
}
