import type { Flaw } from '../model.ts';
import type { Entry } from './listing.ts';

export const SIGNATURE_FILE = 'skill.oms.sig';
export const ATTESTATIONS_FILE = 'skill.attestations.jsonl';
export const GIT_FOLDER = '.git';

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Orders by UTF-8 bytes, which is code point order. JavaScript's own order differs above U+FFFF. */
export function comparePaths(left: string, right: string): number {
  const shared = Math.min(left.length, right.length);
  for (let index = 0; index < shared; index++) {
    if (left.charCodeAt(index) !== right.charCodeAt(index)) {
      return (left.codePointAt(index) ?? 0) - (right.codePointAt(index) ?? 0);
    }
  }
  return left.length - right.length;
}

/** Why a path may not be signed or installed, or null when it may. */
export function nameFlaw(path: string): Flaw | null {
  const parts = path.split('/');
  const bad = (detail: string): Flaw => ({ kind: 'bad-name', path, detail });
  if (/^(?:\/|[A-Za-z]:\/)/.test(path)) return { kind: 'escaping-path', path, detail: 'the path is absolute' };
  if (parts.includes('..')) return { kind: 'escaping-path', path, detail: 'the path has a ".." part' };
  if (parts.includes('') || parts.includes('.')) return bad('the path has an empty or "." part');
  if (/\\x[89a-f][0-9a-f]|\p{Cs}/u.test(path)) return bad('the name is not UTF-8');
  if (path.includes('\\')) return bad('the name holds a backslash');
  if (/\p{Cc}/u.test(path)) return bad('the name holds a control character');
  return path === '-' ? bad('the name is "-", which tools take for standard input') : null;
}

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[1-9¹²³]) {0,255}(?:\.|$)/i;

/** Why Windows cannot store a path as it is, or null when it can. Elsewhere it is an ordinary name. */
export function windowsFault(path: string): string | null {
  for (const part of path.split('/')) {
    if (WINDOWS_DEVICE.test(part)) return `"${part}" is the name of a device`;
    const forbidden = /[<>:"|?*]/.exec(part)?.[0];
    if (forbidden) return `"${part}" holds the character ${forbidden}`;
    if (/[. ]$/.test(part) && !/^\.\.?$/.test(part)) return `"${part}" ends in a dot or a space, which is dropped`;
  }
  return null;
}

interface NameNode {
  spelling: string;
  isFolder: boolean;
  children?: Map<string, NameNode>;
}

/** Paths, folders included, that some file system would store as one. */
export function collisions(entries: readonly Entry[]): Flaw[] {
  const root: NameNode = { spelling: '', isFolder: true };
  const flaws: Flaw[] = [];
  for (const entry of entries) {
    const detail = reservedClash(entry) ?? claim(root, entry);
    if (detail) flaws.push({ kind: 'name-collision', path: entry.path.normalize('NFC'), detail });
  }
  return flaws;
}

function reservedClash({ path, kind }: Entry): string | null {
  const [first = ''] = path.split('/', 1);
  const reserved = [SIGNATURE_FILE, ATTESTATIONS_FILE, GIT_FOLDER].find((name) => name === foldName(first));
  if (!reserved || first === GIT_FOLDER || (path === reserved && kind !== 'folder')) return null;
  return `it takes the place of the reserved name "${reserved}"`;
}

function claim(root: NameNode, entry: Entry): string | null {
  const parts = entry.path.split('/');
  let parent = root;
  for (const [index, spelling] of parts.entries()) {
    const isFolder = index < parts.length - 1 || entry.kind === 'folder';
    const key = foldName(spelling);
    parent.children ??= new Map();
    const known = parent.children.get(key);
    if (known && known.spelling !== spelling) {
      return `"${spelling}" and "${known.spelling}" differ only in case or Unicode form`;
    }
    if (known && known.isFolder !== isFolder) return `"${spelling}" is both a file and a folder`;
    if (known && !isFolder) return 'the name appears twice';
    const node = known ?? { spelling, isFolder };
    parent.children.set(key, node);
    parent = node;
  }
  return null;
}

/** Lower, upper, lower reaches one spelling for ß, ẞ and the final sigma, as case folding does. */
function foldName(name: string): string {
  return name.normalize('NFC').toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}
