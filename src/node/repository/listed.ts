import { resolve } from 'node:path';
import { SkillwaxError } from '../../model.ts';
import { MARKETPLACE_FILE } from '../../packet/layout.ts';
import { divideTree } from '../../packet/repository/divide.ts';
import { isWholeFolder } from '../../packet/repository/part.ts';
import { joinPath } from '../../packet/repository/tree.ts';
import { gitSource } from '../sources/address.ts';
import { sourced } from '../sources/folder.ts';
import type { Sourced, Tree } from '../sources/source.ts';
import { fileTreeOf, readTreePart } from './read-part.ts';
import { remoteAddress } from './remote.ts';

/** The plugin that the tree's marketplace file lists under this name, with what its entry declares. Null when none is. */
export async function readListed(tree: Tree, name: string): Promise<Sourced | null> {
  if (!(await tree.file(joinPath(tree.start, MARKETPLACE_FILE)))) return null;
  const { parts } = await divideTree(await fileTreeOf(tree), { followLinks: false });
  const [part, twin] = parts.filter(({ listed }) => listed?.name === name);
  if (!part?.listed) return null;
  if (twin) throw new SkillwaxError('refused', `${tree.label} lists more than one plugin as "${name}"`);
  if (part.unread !== undefined) {
    const address = remoteAddress(part.listed.source);
    const advice = address ? `Give its own address: ${address}` : 'Download it yourself, and install that';
    const why = typeof part.listed.source === 'string' ? part.unread : `it lies elsewhere. ${advice}`;
    throw new SkillwaxError('not-found', `${tree.label} lists "${name}", and ${why}`);
  }
  const source = tree.commit === null ? resolve(tree.label) : gitSource(tree.label, tree.commit, tree.start);
  if (isWholeFolder(part)) return { ...(await tree.read(joinPath(tree.start, part.folder))), source, plugin: name };
  const { packet } = await readTreePart(tree, part);
  return { ...sourced(packet, source, tree.limits), ref: tree.ref ?? null, plugin: name };
}
