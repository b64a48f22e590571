import type { Language } from '../../rules/definitions.ts';

/** File endings, interpreters and the labels of Markdown fences share these names. */
const NAMES: Record<Language, string> = {
  markdown: 'md markdown mdx mdc',
  text: 'txt text rst adoc',
  shell: 'sh bash zsh dash ksh fish shell console terminal shell-session sh-session command',
  python: 'py pyw pyi pth python py3 pycon ipython',
  javascript: 'js mjs cjs jsx ts mts cts tsx javascript typescript node nodejs deno bun',
  powershell: 'ps1 psm1 psd1 powershell pwsh ps',
  batch: 'bat cmd batch',
  json: 'json jsonc json5 jsonl ndjson',
  yaml: 'yaml yml',
  markup: 'html htm xhtml xml svg xsd plist rels',
  table: 'csv tsv',
  'other-code':
    'rb ruby pl pm perl php go rs rust java kt swift c h cc cpp hpp cu cuh cs lua r jl sql vbs applescript scpt tf hcl ' +
    'toml ini cfg conf env css scss tex sty bst bib dockerfile makefile mk cmake gradle groovy',
};

const BY_NAME = new Map(
  Object.entries(NAMES).flatMap(([language, names]) => names.split(' ').map((name) => [name, language as Language])),
);

export function languageNamed(name: string): Language | undefined {
  const lower = name.toLowerCase();
  return BY_NAME.get(lower) ?? BY_NAME.get(lower.replace(/[\d.]+$/, ''));
}

/** A hint for choosing a parser, and never a reason to skip a text: the author picks the name and the first line. */
export function languageOf(path: string, content: string): Language {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const byName = BY_NAME.get(name.slice(name.lastIndexOf('.') + 1).toLowerCase());
  if (byName === 'markdown') return byName;
  const interpreter = /^#! ?(?:\S{0,200}\/)?(?:env +(?:-\S+ +)?)?([\w.]+)/.exec(content.slice(0, 300))?.[1];
  return (interpreter && languageNamed(interpreter)) || byName || 'text';
}
