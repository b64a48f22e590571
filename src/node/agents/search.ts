import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '../../formats/words.ts';
import { isPlugin, isSkillFileName } from '../../packet/layout.ts';
import { causeOf, errorCodeOf } from '../fs/files.ts';
import { realPlace } from '../stores/lock/places.ts';

/** Something that an agent can load. A `command` is one Markdown file. */
export interface Installed {
  path: string;
  kind: 'skill' | 'plugin' | 'command';
}

/** A place that could hold skills and could not be searched. */
export interface Unsearched {
  path: string;
  reason: string;
}

const MOST_FOLDERS = 50_000;
const NOT_SEARCHED = ['.git', 'node_modules'];

/** Looks through folders as agents do, following links. What it could not search, it keeps. */
export class Search {
  readonly unsearched: Unsearched[] = [];
  #foldersLeft = MOST_FOLDERS;

  get isCutShort(): boolean {
    return this.#foldersLeft < 0;
  }

  /** The skills and plugins under a skills folder. A stray SKILL.md in it must not pass them all off as one packet. */
  skillsIn(folder: string): Installed[] {
    const found: Installed[] = [];
    const seen = new Set<string>();
    const visit = (path: string, children: readonly Dirent[]): void => {
      for (const child of this.#folders(path, children)) {
        const inside = this.#children(child.path);
        const kind = kindOf(child.path, inside);
        if (kind) found.push({ path: child.path, kind });
        else if (!NOT_SEARCHED.includes(child.name) && isFirstVisit(child.path, seen)) visit(child.path, inside);
      }
    };
    const top = this.#children(folder);
    for (const { name } of top.filter(isSkillFile)) found.push({ path: join(folder, name), kind: 'command' });
    if (top.length > 0 && isFirstVisit(folder, seen)) visit(folder, top);
    return found;
  }

  /** The folder itself when it is a skill or plugin, else those under it. */
  skillsAt(folder: string): Installed[] {
    const kind = kindOf(folder, this.#children(folder));
    return kind ? [{ path: folder, kind }] : this.skillsIn(folder);
  }

  commandsIn(folder: string, seen = new Set<string>()): Installed[] {
    const children = this.#children(folder);
    if (children.length === 0 || !isFirstVisit(folder, seen)) return [];
    return children
      .filter((child) => /\.md$/i.test(child.name) && this.#typeOf(folder, child) === 'file')
      .map(({ name }): Installed => ({ path: join(folder, name), kind: 'command' }))
      .concat(this.#folders(folder, children).flatMap(({ path }) => this.commandsIn(path, seen)));
  }

  /** The skills, plugins and commands of a `.claude` folder. */
  inClaudeFolder(folder: string): Installed[] {
    return [...this.skillsIn(join(folder, 'skills')), ...this.commandsIn(join(folder, 'commands'))];
  }

  /** The file itself when it is Markdown, else those under the folder. */
  commandsAt(path: string): Installed[] {
    if (!/\.md$/i.test(path)) return this.commandsIn(path);
    return existsSync(path) ? [{ path, kind: 'command' }] : [];
  }

  /** The folders exactly this many levels down. */
  foldersIn(folder: string, depth = 1): string[] {
    const folders = this.#folders(folder, this.#children(folder)).map(({ path }) => path);
    return depth === 1 ? folders : folders.flatMap((path) => this.foldersIn(path, depth - 1));
  }

  #folders(folder: string, children: readonly Dirent[]): { name: string; path: string }[] {
    return children
      .filter((child) => this.#typeOf(folder, child) === 'folder')
      .map(({ name }) => ({ name, path: join(folder, name) }));
  }

  #typeOf(folder: string, child: Dirent): 'folder' | 'file' | null {
    if (child.name.includes('\ufffd') && !existsSync(join(folder, child.name))) {
      this.unsearched.push({ path: join(folder, child.name), reason: 'its name is not UTF-8' });
      return null;
    }
    // A link that leads nowhere gives an agent nothing to load.
    if (child.isSymbolicLink() && !existsSync(join(folder, child.name))) return null;
    const stats = child.isSymbolicLink() ? statSync(join(folder, child.name)) : child;
    return stats.isDirectory() ? 'folder' : 'file';
  }

  #children(folder: string): Dirent[] {
    try {
      if (this.isCutShort) return [];
      if (--this.#foldersLeft < 0) throw new Error(`over the limit of ${counted(MOST_FOLDERS, 'folder')} to search`);
      return readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      const isAbsent = errorCodeOf(error) === 'ENOENT' || errorCodeOf(error) === 'ENOTDIR';
      if (!isAbsent) this.unsearched.push({ path: folder, reason: causeOf(error) });
      return [];
    }
  }
}

function isSkillFile(child: Dirent): boolean {
  return isSkillFileName(child.name) && !child.isDirectory();
}

function kindOf(folder: string, children: readonly Dirent[]): 'skill' | 'plugin' | null {
  const names = new Set(children.map(({ name }) => name));
  const has = (path: string): boolean => names.has(path.split('/', 1)[0] ?? '') && existsSync(join(folder, path));
  return isPlugin(has) ? 'plugin' : children.some(isSkillFile) ? 'skill' : null;
}

function isFirstVisit(folder: string, seen: Set<string>): boolean {
  const real = realPlace(folder);
  return !seen.has(real) && Boolean(seen.add(real));
}
