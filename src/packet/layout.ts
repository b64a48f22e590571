import type { Packet, PacketFile } from '../model.ts';

export const SKILL_FILE = 'SKILL.md';
export const PLUGIN_MANIFEST = '.claude-plugin/plugin.json';
export const MARKETPLACE_FILE = '.claude-plugin/marketplace.json';
/** Made while a repository is read, to hold components that are declared outside the packet's own manifest. */
export const LISTED_MANIFEST = '.listed-plugin/plugin.json';

/** Agents on macOS and Windows find it in any case. */
export function isSkillFileName(name: string): boolean {
  return name.toLowerCase() === 'skill.md';
}

/** Whether a folder is a Claude Code plugin. Its manifest is optional, so what would run without one counts too. */
export function isPlugin(has: (path: string) => boolean): boolean {
  if ([PLUGIN_MANIFEST, LISTED_MANIFEST, 'hooks/hooks.json'].some(has)) return true;
  return ['.mcp.json', '.lsp.json', 'monitors/monitors.json'].some(has) && ['skills', 'commands'].some(has);
}

export function isPluginPacket({ files }: Pick<Packet, 'files'>): boolean {
  return isPlugin((wanted) => files.some(({ path }) => path === wanted || path.startsWith(`${wanted}/`)));
}

/** The root `SKILL.md`, or failing that the same name in another case. */
export function skillFileOf({ files }: Pick<Packet, 'files'>): PacketFile | undefined {
  return files.find(({ path }) => path === SKILL_FILE) ?? files.find(({ path }) => isSkillFileName(path));
}
