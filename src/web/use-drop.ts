import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type DroppedFolder, folderOf } from './dropped-folder.ts';

export interface Dropped {
  files: File[];
  folders: DroppedFolder[];
}

/** The whole window takes a drop, since a near miss would make the browser leave the page. True during a drag. */
export function useDrop(onDrop: (dropped: Dropped) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useLayoutEffect(() => {
    const listening = new AbortController();
    // Entering a child fires before leaving its parent, so only a count tells when the drag has left the window.
    let depth = 0;
    const on = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', depthAfter: (before: number) => number): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          depth = Math.max(0, depthAfter(depth));
          setDragging(depth > 0);
          if (type === 'drop') latest.current(droppedIn(event.dataTransfer));
        },
        { signal: listening.signal },
      );
    on('dragenter', (before) => before + 1);
    on('dragover', (before) => before || 1);
    on('dragleave', (before) => before - 1);
    on('drop', () => 0);
    return () => listening.abort();
  }, []);
  return isDragging;
}

/** The items can be read only while the event lasts. */
function droppedIn({ items }: DataTransfer): Dropped {
  const dropped: Dropped = { files: [], folders: [] };
  for (const item of items) {
    const folder = folderOf(item);
    const file = item.getAsFile();
    if (folder) dropped.folders.push(folder);
    else if (file) dropped.files.push(file);
  }
  return dropped;
}
