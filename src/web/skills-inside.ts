import { isSkillFileName } from '../packet/layout.ts';
import { baseName, comparePaths } from '../packet/names.ts';
import { searchTree } from '../packet/repository/search.ts';
import { isWithin, parentOf, treeOfPaths } from '../packet/repository/tree.ts';

/** What a download holds besides the skill that was checked. None of it was scanned. */
export interface Neighbours {
  /** Those that belong to no other skill. */
  files: string[];
  skills: number;
}

export const NO_NEIGHBOURS: Neighbours = { files: [], skills: 0 };

/** The skills and plugins among these files, as the command finds them, and the skills in each plugin. The root is `''`. */
export function skillFolders(paths: readonly string[]): string[] {
  const { parts } = searchTree(
    treeOfPaths(paths, async () => null),
    { followLinks: false },
  );
  const skills = paths.filter((path) => isSkillFileName(baseName(path))).map(parentOf);
  const isSkill = new Set(skills);
  const inPlugin = (plugin: string): string[] => skills.filter((skill) => isWithin(skill, plugin));
  const found = parts.flatMap(({ folder }) => (isSkill.has(folder) ? [folder] : [folder, ...inPlugin(folder)]));
  return [...new Set(found)].sort(comparePaths);
}

export function isArchiveName(path: string): boolean {
  return /\.(?:skill|zip|tar|tar\.gz|tgz)$/i.test(path) && !baseName(path).startsWith('._');
}

export function neighboursOf(chosen: string, skills: readonly string[], paths: readonly string[]): Neighbours {
  const others = skills.filter((skill) => !isWithin(skill, chosen) && !isWithin(chosen, skill));
  const isLoose = (path: string): boolean => !isWithin(path, chosen) && !others.some((skill) => isWithin(path, skill));
  return { files: paths.filter(isLoose).sort(comparePaths), skills: others.length };
}
