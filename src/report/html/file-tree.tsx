import type { VNode } from 'preact';
import { counted, sizeInWords } from '../../formats/words.ts';
import type { FileReport, FileRole, Report } from '../../model.ts';
import { comparePaths } from '../../packet/names.ts';
import { SEVERITY_BADGES } from './findings.tsx';
import { Code, PacketText } from './packet-text.tsx';
import { Badge } from './status.tsx';

/** Below this depth the rest of a path is shown as one name. */
const DEEPEST = 8;
/** A folder with more files than this starts closed, unless one of them is flagged. */
const MOST_OPEN = 30;
const ROLES: Record<FileRole, string> = {
  content: '',
  signature: ', not fingerprinted',
  litter: ', desktop litter, not fingerprinted',
  git: ', not part of the skill',
};

interface Leaf {
  file?: FileReport;
  block: number;
  warn: number;
  hasGap: boolean;
}

interface Folder {
  folders: Map<string, Folder>;
  leaves: [name: string, leaf: Leaf][];
  count: number;
  isFlagged: boolean;
}

/** Every file and container member, with how it was read. */
export function FileTree({ report }: { report: Report }): VNode {
  return (
    <div class="card tree">
      <Children folder={treeOf(leavesOf(report))} />
    </div>
  );
}

function leavesOf({ files, findings, gaps }: Report): Map<string, Leaf> {
  const leaves = new Map<string, Leaf>();
  const at = (path: string): Leaf => {
    const leaf = leaves.get(path) ?? { block: 0, warn: 0, hasGap: false };
    leaves.set(path, leaf);
    return leaf;
  };
  for (const file of files) at(file.path).file = file;
  for (const { path } of gaps) at(path).hasGap = true;
  for (const { path, severity, allowed, more = 0 } of findings) {
    if (severity !== 'note' && !allowed && leaves.has(path)) at(path)[severity] += 1 + more;
  }
  leaves.delete('.');
  return leaves;
}

function treeOf(leaves: Map<string, Leaf>): Folder {
  const empty = (): Folder => ({ folders: new Map(), leaves: [], count: 0, isFlagged: false });
  const root = empty();
  for (const [path, leaf] of [...leaves].sort(([left], [right]) => comparePaths(left, right))) {
    const names = path.split('/');
    let folder = root;
    for (const name of names.splice(0, Math.min(DEEPEST, names.length - 1))) {
      const inner = folder.folders.get(name) ?? empty();
      folder.folders.set(name, inner);
      inner.count++;
      inner.isFlagged ||= leaf.hasGap || leaf.block + leaf.warn > 0;
      folder = inner;
    }
    folder.leaves.push([names.join('/'), leaf]);
  }
  return root;
}

function Children({ folder }: { folder: Folder }): VNode {
  return (
    <ul>
      {folder.leaves.map(([name, leaf]) => (
        <File name={name} leaf={leaf} />
      ))}
      {[...folder.folders].map(([name, inner]) => (
        <li>
          <details open={inner.isFlagged || inner.count <= MOST_OPEN}>
            <summary>
              <Code text={`${name}/`} /> <span class="soft small">{counted(inner.count, 'file')}</span>
            </summary>
            <Children folder={inner} />
          </details>
        </li>
      ))}
    </ul>
  );
}

function File({ name, leaf: { file, block, warn, hasGap } }: { name: string; leaf: Leaf }): VNode {
  return (
    <li class="placed">
      <span>
        <Code text={name} />
        {block > 0 && <Badge standing={SEVERITY_BADGES.block.standing}>{block} blocking</Badge>}
        {warn > 0 && <Badge standing={SEVERITY_BADGES.warn.standing}>{counted(warn, 'warning')}</Badge>}
        {hasGap && <Badge standing="caution">{file ? 'Not fully read' : 'Not read'}</Badge>}
      </span>
      {file && (
        <span class="soft">
          <PacketText text={`${file.readAs}, ${sizeInWords(file.size)}${ROLES[file.role]}`} />
        </span>
      )}
    </li>
  );
}
