import { messageOf } from '../model.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import { GIT_FOLDER } from '../packet/names.ts';
import type { FolderSelection } from './selection.ts';

/** Browsers have two interfaces to a dropped folder. This is what both can do. */
export interface DroppedFolder {
  name: string;
  children(): AsyncIterable<DroppedFolder | { name: string; file(): Promise<File> }>;
}

interface Handle {
  name: string;
  kind: 'file' | 'directory';
  values(): AsyncIterable<Handle>;
  getFile(): Promise<File>;
}

/** Null when the item is no folder. Call it while the drop event lasts. */
export function folderOf(item: DataTransferItem): DroppedFolder | null {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return null;
  // Entries leave out fewer files than handles, but Chromium cannot list them on a page opened from disk.
  const withHandles = item as { getAsFileSystemHandle?(): Promise<Handle> };
  const handle = location.protocol === 'file:' && withHandles.getAsFileSystemHandle?.();
  return handle ? fromHandle(entry.name, handle) : fromEntry(entry as FileSystemDirectoryEntry);
}

function fromHandle(name: string, handle: Handle | Promise<Handle>): DroppedFolder {
  return {
    name,
    async *children() {
      for await (const child of (await handle).values()) {
        yield child.kind === 'file' ? { name: child.name, file: () => child.getFile() } : fromHandle(child.name, child);
      }
    },
  };
}

function fromEntry(folder: FileSystemDirectoryEntry): DroppedFolder {
  return {
    name: folder.name,
    async *children() {
      const reader = folder.createReader();
      // One call gives at most 100 entries, with no sign that there are more.
      const next = (): Promise<FileSystemEntry[]> => new Promise((...settle) => reader.readEntries(...settle));
      for (let batch = await next(); batch.length > 0; batch = await next()) {
        for (const child of batch) {
          const file = (): Promise<File> => new Promise((...settle) => (child as FileSystemFileEntry).file(...settle));
          yield child.isFile ? { name: child.name, file } : fromEntry(child as FileSystemDirectoryEntry);
        }
      }
    },
  };
}

/** Lists everything under a dropped folder, up to the limits, and reads nothing yet. */
export async function listDropped(root: DroppedFolder): Promise<FolderSelection> {
  const selection: FolderSelection = { kind: 'folder', name: root.name, items: [], isCut: false };
  const counts = { files: 0, folders: 0 };

  async function walk(folder: DroppedFolder, prefix: string, depth: number): Promise<void> {
    for await (const child of folder.children()) {
      const path = prefix + child.name;
      selection.isCut ||= ++counts['file' in child ? 'files' : 'folders'] > DEFAULT_LIMITS.files;
      if (selection.isCut) return;
      try {
        if ('file' in child) selection.items.push({ kind: 'file', path, file: await child.file() });
        else {
          selection.items.push({ kind: 'folder', path });
          if (path !== GIT_FOLDER && depth <= DEFAULT_LIMITS.pathDepth) await walk(child, `${path}/`, depth + 1);
        }
      } catch (error) {
        selection.items.push({ kind: 'unread', path, reason: `cannot be read: ${messageOf(error)}` });
      }
    }
  }

  await walk(root, '', 1);
  return selection;
}
