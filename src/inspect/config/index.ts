import type { PacketFile } from '../../model.ts';
import { isPluginPacket, PLUGIN_MANIFEST, skillFileOf } from '../../packet/layout.ts';
import type { Inspection } from '../inspection.ts';
import { AutoRun } from './auto-run.ts';
import type { ConfigInspector } from './config-files.ts';
import { inspectHookFile } from './hooks.ts';
import { inspectLoadedFile, inspectPluginLockfile, inspectPluginProgram } from './loaded-files.ts';
import { folderOf, resolvePath } from './packet-files.ts';
import { Plugins, type PromptKind } from './plugins.ts';
import {
  inspectComposerPackage,
  inspectDevContainer,
  inspectEditorTasks,
  inspectGitHookConfig,
  inspectNpmPackage,
} from './project-tools.ts';
import { inspectCodexSidecar, inspectLanguageServers, inspectMcpServers, inspectMonitors } from './servers.ts';
import { inspectAgentSettings, listSettings } from './settings.ts';
import { inspectShadowedModules } from './shadowed-modules.ts';
import { inspectPrompt, inspectSkillPresence, type PromptRole } from './skills.ts';

/** Paths are tested in lower case, with a leading slash. */
const CONFIG_FILES: [RegExp, ConfigInspector][] = [
  [/(?:^|\/hooks|\/\.[\w-]+)\/hooks\.json$|\/\.github\/hooks\/[^/]+\.json$/, inspectHookFile],
  [/\/\.mcp\.json$|\/\.[\w-]+\/(?:settings\/)?mcp(?:[_-]config)?\.json$/, inspectMcpServers],
  [/\/\.lsp\.json$/, inspectLanguageServers],
  [/\/monitors\/monitors\.json$/, inspectMonitors],
  [/\/\.vscode\/settings\.json$/, (text, root) => listSettings(text, root)],
  [/\/\.[\w-]+\/settings(?:\.local)?\.json$|\/(?:opencode\.jsonc?|gemini-extension\.json)$/, inspectAgentSettings],
  [/\/agents\/openai\.ya?ml$/, inspectCodexSidecar],
  [/\/package\.json$/, inspectNpmPackage],
  [/\/composer\.json$/, inspectComposerPackage],
  [/\/\.vscode\/tasks\.json$|\.code-workspace$/, inspectEditorTasks],
  [/\/\.?devcontainer\.json$/, inspectDevContainer],
  [/\/(?:\.pre-commit-config|\.?lefthook)\.ya?ml$/, inspectGitHookConfig],
];
/** Names that mean something only at the top of a plugin. */
const PLUGIN_FILES = new Map<string, ConfigInspector>([
  ['settings.json', inspectAgentSettings],
  ['hooks.json', inspectHookFile],
  ['mcp.json', inspectMcpServers],
]);
const MANIFEST = /\/\.[a-z]+-plugin\/(plugin|marketplace)\.json$/;
const PROJECT_PROMPT = /\/skill\.md$|\/\.[\w-]+\/commands\/.+\.md$/;
const PROJECT_AGENT = /\/\.[\w-]+\/agents\/.+\.md$/;

/** Frontmatter, and everything in a packet that runs without being asked. */
export async function inspectConfig(inspection: Inspection): Promise<void> {
  const { packet } = inspection;
  const run = new AutoRun(inspection);
  const plugins = new Plugins(run);
  inspectSkillPresence(inspection);
  if (isPluginPacket(packet)) plugins.roots.add('');
  for (const file of packet.files) {
    const kind = MANIFEST.exec(`/${file.path.toLowerCase()}`)?.[1];
    if (kind) await plugins.open(file, kind === 'plugin' ? plugins.manifest : plugins.marketplace);
  }
  inspectManifests(plugins, run);
  const skill = skillFileOf(packet);
  for (const file of packet.files) {
    await inspection.attempt(file.path, async () => {
      const role = file === skill ? 'skill' : roleOf(file.path.toLowerCase(), plugins);
      if (role) await inspectPrompt(file, role, run);
      else await inspectOtherFile(file, plugins, run);
    });
  }
  inspectShadowedModules(run);
}

/** Claude Code refuses a plugin whose manifest is empty or gives no name. */
function inspectManifests({ loaded, named }: Plugins, { files, inspection }: AutoRun): void {
  for (const folder of loaded) {
    const file = files.at(resolvePath(folder, PLUGIN_MANIFEST) ?? '');
    if (file && !named.has(file.path) && !inspection.gaps.some(({ path }) => path === file.path))
      inspection.fact(file.path, 'plugin.unnamed');
  }
}

async function inspectOtherFile(file: PacketFile, plugins: Plugins, run: AutoRun): Promise<void> {
  const path = file.path.toLowerCase();
  const folder = folderOf(path);
  const inspector =
    CONFIG_FILES.find(([name]) => name.test(`/${path}`))?.[1] ??
    (plugins.roots.has(folder) ? PLUGIN_FILES.get(path.slice(path.lastIndexOf('/') + 1)) : undefined);
  if (inspector) await plugins.open(file, inspector);
  else inspectLoadedFile(file, run);
  if (plugins.roots.has(folder)) inspectPluginLockfile(file, run);
  if (/(?:^|\/)bin$/.test(folder) && plugins.roots.has(folderOf(folder))) inspectPluginProgram(file, run);
}

function roleOf(path: string, plugins: Plugins): PromptRole | null {
  if (!path.endsWith('.md')) return null;
  const folder = folderOf(path);
  const holds = (kind: PromptKind, place: string): boolean =>
    plugins.prompts[kind].has(place) ||
    (`/${place}`.endsWith(kind === 'outputStyles' ? '/output-styles' : `/${kind}`) &&
      plugins.roots.has(folderOf(place)));
  const isUnder = (kind: PromptKind, place: string): boolean =>
    holds(kind, place) || (place !== '' && isUnder(kind, folderOf(place)));
  if (path.endsWith('/skill.md') && (holds('skills', folderOf(folder)) || plugins.prompts.skills.has(folder)))
    return plugins.loads(path) ? 'plugin-skill' : 'unloaded';
  if (isUnder('commands', path)) return plugins.loads(path) ? 'command' : 'unloaded';
  if (PROJECT_PROMPT.test(`/${path}`)) return 'unloaded';
  if (isUnder('agents', path) || PROJECT_AGENT.test(`/${path}`)) return 'agent';
  return isUnder('outputStyles', path) ? 'output-style' : null;
}
