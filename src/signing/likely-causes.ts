import { decodeText } from '../formats/text.ts';
import type { PacketFile } from '../model.ts';
import { findFrontmatter } from '../packet/frontmatter.ts';
import { SKILL_FILE } from '../packet/layout.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import { sha256Hex } from '../packet/manifest.ts';
import type { Changes, LikelyCause } from './verification.ts';

const CR = 13;
const LF = 10;
const DROPPED = /(?:^|\/)(?:metadata\.json$|__pycache__\/|__pypackages__\/|node_modules\/|\.)|^evals\//;
const BOOKKEEPING = /^(?:_meta\.json|\.clawhub\/origin\.json|\.in_use(?:\/[^/]+)?)$/;
const ORIGIN_KEY = /^[ \t]+(?:github-(?:repo|ref|tree-sha|path|pinned)|local-path):/m;

const MESSAGES: Record<LikelyCause['cause'], string> = {
  'line-ends':
    'Only line ends differ. Git converts them on Windows: clone with `git -c core.autocrlf=false clone`, or ask the publisher to put `* -text` in .gitattributes.',
  bytecode:
    'Python writes bytecode caches when a script runs, and can run them in place of the source. Delete the __pycache__ folders, and set PYTHONDONTWRITEBYTECODE=1 to prevent them.',
  'installer-dropped':
    'Some installers and stores leave out files with these names. Verify the original download, and install it with `skillwax install`.',
  'installer-added': 'Some installers add bookkeeping files with these names. Verify the original download.',
  'installer-rewrote':
    'The frontmatter has the keys that `gh skill install` adds when it rewrites this file. That hides any other edit, so verify the original download.',
};

/** What Python writes by itself. A script placed in that folder, or bytecode placed outside it, has no such excuse. */
export function isBytecodeCache(path: string): boolean {
  return /(?:^|\/)__pycache__\/[^/]+\.py[co]$/.test(path);
}

/** `recorded` gives each path's earlier SHA-256. */
export function likelyCauses(
  { modified, missing, added }: Changes,
  recorded: ReadonlyMap<string, string>,
  files: readonly PacketFile[],
): LikelyCause[] {
  const modifiedPaths = new Set(modified);
  const edited = files.filter(({ path }) => modifiedPaths.has(path));
  const converted = edited.filter(({ path, bytes }) => differsInLineEnds(bytes, recorded.get(path)));
  const rewritten = edited.filter((file) => hasOriginKeys(file) && !converted.includes(file));
  const explained: [LikelyCause['cause'], string[]][] = [
    ['line-ends', converted.map(({ path }) => path)],
    ['bytecode', [...added, ...modified].filter(isBytecodeCache)],
    ['installer-dropped', missing.filter((path) => DROPPED.test(path))],
    ['installer-added', added.filter((path) => BOOKKEEPING.test(path))],
    ['installer-rewrote', rewritten.map(({ path }) => path)],
  ];
  return explained
    .filter(([, paths]) => paths.length > 0)
    .map(([cause, paths]) => ({ cause, paths, message: MESSAGES[cause] }));
}

/** Proved, not guessed: converting the file back gives the recorded hash. */
function differsInLineEnds(bytes: Uint8Array, recorded: string | undefined): boolean {
  if (!bytes.includes(LF) || bytes.includes(0)) return false;
  return [false, true].some((crlf) => sha256Hex(withLineEnds(bytes, crlf)) === recorded);
}

function withLineEnds(bytes: Uint8Array, crlf: boolean): Uint8Array {
  const converted = new Uint8Array(crlf ? 2 * bytes.length : bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte === CR && bytes[at + 1] === LF) continue;
    if (byte === LF && crlf) converted[length++] = CR;
    converted[length++] = byte;
  }
  return converted.subarray(0, length);
}

function hasOriginKeys({ path, bytes }: PacketFile): boolean {
  if (path !== SKILL_FILE) return false;
  const { text } = decodeText(bytes.subarray(0, DEFAULT_LIMITS.frontmatterBytes));
  const block = findFrontmatter(text);
  return block !== null && ORIGIN_KEY.test(text.slice(block.start, block.end));
}
