import { GIT_FOLDER } from '../packet/names.ts';
import { isWithin, joinPath, pathFrom } from '../packet/repository/tree.ts';
import { isArchiveName, type Neighbours, neighboursOf, skillFolders } from './skills-inside.ts';

/** Something under a folder, listed and not yet read. */
export type Item =
  | { kind: 'file'; path: string; file: File }
  | { kind: 'folder'; path: string }
  | { kind: 'unread'; path: string; reason: string };

export interface FolderSelection {
  kind: 'folder';
  /** The path from the folder that the buyer chose, starting with that folder's name. */
  name: string;
  items: Item[];
  /** The listing stopped at the limit of files. */
  isCut: boolean;
}

export interface FileSelection {
  kind: 'file';
  name: string;
  file: File;
  /** The skill to check, where the file is an archive of several. */
  inside?: string;
}

/** What the buyer dropped or picked. */
export type Selection = FileSelection | FolderSelection;

/** One of the skills in a download or a folder. */
export interface Choice {
  name: string;
  selection: Selection;
  /** What lies beside it in a folder. An archive's are found when it is opened. */
  neighbours?: () => Neighbours;
}

export function fileSelection(file: File): Selection {
  return { kind: 'file', name: file.name, file };
}

/** From a folder picker, which lists files only. */
export function pickedFolder(files: readonly File[]): FolderSelection {
  const [name = ''] = files[0]?.webkitRelativePath.split('/') ?? [];
  const items = files.map(
    (file): Item => ({ kind: 'file', path: file.webkitRelativePath.slice(name.length + 1), file }),
  );
  return { kind: 'folder', name, items, isCut: false };
}

/** The skills, plugins and archives in a folder. With none, the folder is checked as it is. */
export function choicesIn(folder: FolderSelection): Choice[] {
  const listed = folder.items.filter(({ path }) => !isWithin(path, GIT_FOLDER));
  // A folder that cannot be listed may be a skill, so it counts as something unread.
  const paths = listed.filter(({ kind }) => kind !== 'folder').map(({ path }) => path);
  const folders = folder.isCut ? [] : skillFolders(paths);
  const archives = listed.filter(
    (item): item is Extract<Item, { kind: 'file' }> =>
      !folder.isCut &&
      item.kind === 'file' &&
      isArchiveName(item.path) &&
      !folders.some((other) => isWithin(item.path, other)),
  );
  const all = [...folders, ...archives.map(({ path }) => path)];
  const choice = (path: string, selection: (name: string) => Selection): Choice => {
    const name = joinPath(folder.name, path);
    return { name, selection: selection(name), neighbours: () => neighboursOf(path, all, paths) };
  };
  const itemsIn = (inner: string): Item[] =>
    folder.items
      .filter(({ path }) => path !== inner && isWithin(path, inner))
      .map((item) => ({ ...item, path: pathFrom(inner, item.path) }));
  if (all.length === 0) return [{ name: folder.name, selection: folder }];
  return [
    ...folders.map((inner) => choice(inner, (name) => ({ ...folder, name, items: itemsIn(inner) }))),
    ...archives.map(({ path, file }) => choice(path, (name) => ({ kind: 'file', name, file }))),
  ];
}
