import type { FileReport } from '../model.ts';

/** By the way that a file was read. The first that fits wins. */
const KINDS: [kind: string, readAs: RegExp][] = [
  ['text', /^(?:markdown|text|json|yaml|markup|table)$/],
  ['script', /^(?:shell|python|javascript|powershell|batch|notebook|other-code)$/],
  ['program', / program$|^static library$|^Windows shortcut$/],
  ['bytecode', /bytecode$|pickle$|^Java class$|^WebAssembly|^compiled /],
  ['archive', / (?:archive|package|installer)$|^(?:gzip|zlib|xz|bzip2|zstd|LZ4|LZMA|compress) data$|^disk image$/],
  ['image', /\b(?:image|icon|metafile)\b/],
  ['font', /\bfont\b/],
  ['media', /\b(?:audio|video|media|music)\b/],
  ['pdf', /^PDF$/],
  ['office', / (?:document|workbook|presentation)$|^OpenDocument/],
];
const OTHER_BINARY = 'binary';
const SCRIPT_LANGUAGES = ['shell', 'python', 'javascript', 'powershell', 'batch', 'notebook'];

export const FILE_KINDS: readonly string[] = [...KINDS.map(([kind]) => kind), OTHER_BINARY, ...SCRIPT_LANGUAGES];

/** Whether an entry of a policy, a kind or an ending such as `.exe`, covers a file. */
export function isOfKind({ path, readAs }: FileReport, entry: string): boolean {
  if (entry.startsWith('.')) return path.toLowerCase().endsWith(entry);
  const format = readAs.replace(/ \(.*/, '');
  if (SCRIPT_LANGUAGES.includes(entry)) return format === entry;
  return (KINDS.find(([, pattern]) => pattern.test(format))?.[0] ?? OTHER_BINARY) === entry;
}
