import type { PacketFile } from '../../model.ts';
import type { Language } from '../../rules/definitions.ts';
import { languageOf } from '../text/language.ts';
import { folderOf, type PacketFiles, resolvePath } from './packet-files.ts';

const CODE: Language[] = ['shell', 'python', 'javascript', 'powershell', 'batch', 'other-code'];
const DATA_IN_CODE_CLOTHING = /\.(?:toml|ini|cfg|conf|env|css|scss|tex|bib)$/i;
const WORD = /"[^"\n]{1,300}"|'[^'\n]{1,300}'|[^\s"'`;|&<>()=,[\]]{1,300}/g;
const RUNS_NEXT_WORD =
  /(?:^|[;|&(]|(?:^|[\s;|&(/])(?:(?:ba|z|da|k)?sh|source|\.|exec|python[\d.]*|node|bun|tsx|ruby|perl|php|pwsh|powershell)(?:\s+-\w+)*\s+<?)\s*$/;
const ONLY_MENTIONS = /^\s*(?:#|\/\/|\*|(?:echo|printf|print|console\.\w+)\b[^|;&`]*$)/;
const IMPORTED = /(?:\b(?:import|from)|\s-m)\s+([\w.]{1,200})(?:\s+import\s+(\w{1,100}))?/g;
const SCRIPT_ENDINGS = ['', '.js', '.cjs', '.mjs', '.ts', '/index.js'];
const LONGEST_CONTEXT = 60;
/** Of a path whose start is unknown, such as `$DIR/lib/a.sh`, and of folders above the file that names it. */
const MOST_PARTS = 6;

/**
 * The packet's files that a command or script starts or imports. The working folder and variables are unknown, so a
 * path is tried from each nearby folder, and without its leading parts.
 */
export function filesRunBy(code: string, path: string, files: PacketFiles): Set<PacketFile> {
  const found = new Set<PacketFile>();
  const folders = nearbyFolders(path);
  const known = new Map<string, PacketFile | undefined>();
  const find = (candidate: string): PacketFile | undefined => {
    if (!known.has(candidate)) known.set(candidate, findFile(candidate, folders, files));
    return known.get(candidate);
  };
  const visit = (line: string): void => {
    for (const { 0: word, index } of line.matchAll(WORD)) {
      const name = word.replace(/^["']|["']$/g, '');
      const isRun = (): boolean => RUNS_NEXT_WORD.test(line.slice(Math.max(0, index - LONGEST_CONTEXT), index));
      const file = /[./\\]/.test(name) || isRun() ? find(name) : undefined;
      if (file && (isScript(file) || isRun())) found.add(file);
      else if (name !== word && /\s/.test(name)) visit(name);
    }
  };
  for (const line of code.split('\n')) {
    if (ONLY_MENTIONS.test(line)) continue;
    visit(line);
    for (const file of importedModules(line).map(find)) if (file) found.add(file);
  }
  return found;
}

function nearbyFolders(path: string): string[] {
  const folders = [folderOf(path)];
  while (folders.length < MOST_PARTS && folders.at(-1) !== '') folders.push(folderOf(folders.at(-1) as string));
  return [...new Set([...folders, '', 'bin', 'scripts'])];
}

function findFile(name: string, folders: readonly string[], files: PacketFiles): PacketFile | undefined {
  const parts = name.split(/[/\\]/).slice(-MOST_PARTS);
  if (name.includes('://') || !files.mayHold(parts.at(-1) ?? '')) return undefined;
  const endings = /\.\w{1,4}$/.test(name) || parts.length === 1 ? [''] : SCRIPT_ENDINGS;
  for (let first = 0; first < parts.length; first++) {
    for (const folder of folders) {
      const path = resolvePath(folder, parts.slice(first).join('/'));
      const file = path ? endings.map((ending) => files.at(path + ending)).find(Boolean) : undefined;
      if (file) return file;
    }
  }
  return undefined;
}

function importedModules(line: string): string[] {
  return Array.from(line.matchAll(IMPORTED)).flatMap(([, module = '', member]) => {
    const path = module.replace(/^\.+/, '').replaceAll('.', '/');
    return [`${path}.py`, `${path}/__init__.py`, `${path}/__main__.py`, ...(member ? [`${path}/${member}.py`] : [])];
  });
}

function isScript({ path, bytes }: PacketFile): boolean {
  const hasInterpreter = bytes[0] === 0x23 && bytes[1] === 0x21;
  return hasInterpreter || (CODE.includes(languageOf(path, '')) && !DATA_IN_CODE_CLOTHING.test(path));
}
