import type { Packet, PacketFile } from '../model.ts';

export const SKILL_FILE = 'SKILL.md';
export const PLUGIN_MANIFEST = '.claude-plugin/plugin.json';

/** Whether a folder is a Claude Code plugin. Its manifest is optional, so what would run without one counts too. */
export function isPlugin(has: (path: string) => boolean): boolean {
  if (has(PLUGIN_MANIFEST) || has('hooks/hooks.json')) return true;
  return ['.mcp.json', '.lsp.json', 'monitors/monitors.json'].some(has) && ['skills', 'commands'].some(has);
}

export function isPluginPacket({ files }: Pick<Packet, 'files'>): boolean {
  return isPlugin((wanted) => files.some(({ path }) => path === wanted || path.startsWith(`${wanted}/`)));
}

/** The root `SKILL.md`, or failing that the same name in another case. */
export function skillFileOf({ files }: Pick<Packet, 'files'>): PacketFile | undefined {
  return files.find(({ path }) => path === SKILL_FILE) ?? files.find(({ path }) => path.toLowerCase() === 'skill.md');
}
