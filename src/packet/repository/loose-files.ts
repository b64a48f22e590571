import { decodeText } from '../../formats/text.ts';
import { type FileTree, joinPath, parentOf, tidyPath } from './tree.ts';

/** What agents read from a project or a plugin by its name alone. Paths are tested in lower case, with a leading slash. */
const LOADED = [
  /\/(?:claude|agents|gemini)(?:\.local|\.override)?\.md$|\/\.(?:cursor|cline|windsurf)rules$/,
  /\/(?:commands|agents|output-styles)\/.+\.md$/,
  /\/(?:\.mcp|\.lsp|hooks|monitors\/monitors|gemini-extension)\.json$|\/opencode\.jsonc?$/,
  /\/\.[a-z]+-plugin\/plugin\.json$|\/\.(?!claude-)[a-z]+-plugin\/marketplace\.json$/,
  /\/\.(?:claude|codex|cursor|gemini|agents|opencode|kiro|roo|windsurf)\/(?:[^/]*(?:settings|mcp|config)[^/]*\.(?:json|toml)|(?:rules|commands|prompts|steering|workflows|hooks)\/.+)$/,
  /\/\.opencode\/(?:plugins?|tools?)\/|\/\.clinerules\/|\/\.agents\/plugins\/marketplace\.json$/,
  /\/\.github\/(?:copilot-instructions\.md|(?:instructions|prompts|hooks)\/.+)$/,
];
/** A link here stands for a folder that an agent would look into. */
const LOADED_THROUGH_LINK = /\/(?:\.claude|\.agents|commands|agents|hooks|skills(?:\/[^/]+)?)$/;
/** Markdown pulls in a file with `@path`, and runs one in a line with a `!` command. */
const PULLS_IN = /(?<!\S)@\S+|!`.*|```!\s[^`]*/g;
const PATH = /[\w.@/-]+/g;

export interface Outside {
  path: string;
  isLink: boolean;
}

/** Of the files that lie in no packet, those that an agent would load, and those that these start or pull in. */
export async function loadedAmong(outside: readonly Outside[], tree: FileTree): Promise<string[]> {
  const loaded = new Set(outside.filter(isLoaded).map(({ path }) => path));
  const all = new Set(loaded.size > 0 ? outside.map(({ path }) => path) : []);
  for (const path of loaded) {
    const { text } = decodeText((await tree.read(path)) ?? new Uint8Array());
    const code = /\.mdc?$/i.test(path) ? (text.match(PULLS_IN) ?? []).join('\n') : text;
    for (const word of new Set(code.match(PATH))) {
      for (const named of placesOf(word, path)) if (named !== null && all.has(named)) loaded.add(named);
    }
  }
  return [...loaded];
}

function isLoaded({ path, isLink }: Outside): boolean {
  const lower = `/${path.toLowerCase()}`;
  return LOADED.some((name) => name.test(lower)) || (isLink && LOADED_THROUGH_LINK.test(lower));
}

/** A path may start at any folder above the file that names it, or at a variable such as `$CLAUDE_PROJECT_DIR`. */
function placesOf(word: string, from: string): (string | null)[] {
  const path = word.replace(/^@|^[A-Z_]*\/|\.$/g, '');
  const folders = [parentOf(from)];
  for (const folder of folders) if (folder !== '') folders.push(parentOf(folder));
  return folders.map((folder) => tidyPath(joinPath(folder, path)));
}
