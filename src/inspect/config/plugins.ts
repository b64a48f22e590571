import type { PacketFile } from '../../model.ts';
import type { Text } from '../text/text.ts';
import { type AutoRun, commandsIn, headersHelpersIn } from './auto-run.ts';
import { type ConfigInspector, inspectConfigFile } from './config-files.ts';
import { inspectHookFile, inspectHooks } from './hooks.ts';
import { inspectLoadCommands } from './load-commands.ts';
import { inspectMentions } from './mentions.ts';
import { folderOf, resolvePath } from './packet-files.ts';
import { inspectLanguageServers, inspectMcpServers, inspectMonitors } from './servers.ts';
import { inspectAgentSettings } from './settings.ts';
import { entriesOf, itemsOf, type Scalar, scalarsAt, spelled, type Tree, valuesAt, wordAt } from './tree.ts';

export type PromptKind = 'skills' | 'commands' | 'agents' | 'outputStyles';

/** Each is a path, the thing itself, or a list of either. */
const COMPONENTS: { keys: string[]; file: ConfigInspector; inline?: ConfigInspector }[] = [
  { keys: ['hooks'], file: inspectHookFile, inline: inspectInlineHooks },
  { keys: ['mcpServers'], file: inspectMcpServers },
  { keys: ['lspServers'], file: inspectLanguageServers },
  { keys: ['monitors'], file: inspectMonitors },
  { keys: ['experimental', 'monitors'], file: inspectMonitors },
  { keys: ['settings'], file: inspectAgentSettings },
];
const PROMPT_KINDS: PromptKind[] = ['skills', 'commands', 'agents', 'outputStyles'];

/** Reads plugin and marketplace manifests, and what they point to. */
export class Plugins {
  /** The folders that are plugins. */
  readonly roots = new Set<string>();
  /** Those that installing the packet loads. Any other is a template or an example. */
  readonly loaded = new Set(['']);
  /** Files and folders that a manifest adds to the usual ones, in lower case. */
  readonly prompts: Record<PromptKind, Set<string>> = {
    skills: new Set(),
    commands: new Set(),
    agents: new Set(),
    outputStyles: new Set(),
  };
  /** The manifests that give their plugin a name. */
  readonly named = new Set<string>();
  private readonly run: AutoRun;
  private readonly opened = new Map<ConfigInspector, Set<PacketFile>>();

  constructor(run: AutoRun) {
    this.run = run;
  }

  /** A file is read once for each purpose, however many manifests name it. */
  async open(file: PacketFile, inspector: ConfigInspector): Promise<void> {
    const files = this.opened.get(inspector) ?? new Set();
    if (files.has(file)) return;
    this.opened.set(inspector, files.add(file));
    await inspectConfigFile(file, inspector, this.run);
  }

  readonly manifest: ConfigInspector = (text, root) => {
    if (scalarsAt(root, 'name').some(({ value, isString }) => isString && value.trim() !== ''))
      this.named.add(text.path);
    return this.inspectPlugin(text, root, folderOf(folderOf(text.path)));
  };

  readonly marketplace: ConfigInspector = async (text, root) => {
    const home = folderOf(folderOf(text.path));
    const shelf = resolvePath(home, wordAt(root, 'metadata', 'pluginRoot')) ?? home;
    for (const entry of valuesAt(root, 'plugins', '*')) {
      let folder: string | null = null;
      for (const source of valuesAt(entry, 'source')) {
        if (source.kind !== 'scalar') this.inspectSource(text, source, wordAt(entry, 'name'));
        else folder = this.resolve(text, source, source.value.startsWith('.') ? home : shelf);
      }
      if (home === '' && folder !== null) this.loaded.add(folder.toLowerCase());
      await this.inspectPlugin(text, entry, folder);
    }
  };

  /** Whether the nearest plugin around a path is one that is loaded. */
  loads(path: string): boolean {
    return this.roots.has(path) || path === '' ? this.loaded.has(path) : this.loads(folderOf(path));
  }

  /** `folder` is null for a plugin that lies outside the packet: only what the manifest itself holds can be read. */
  private async inspectPlugin(text: Text, manifest: Tree, folder: string | null): Promise<void> {
    for (const { keys, file, inline = file } of COMPONENTS) {
      for (const item of valuesAt(manifest, ...keys).flatMap(itemsOf)) {
        if (item.kind !== 'scalar') await inline(text, item, this.run);
        else if (item.value !== '' && folder !== null) await this.follow(text, item, folder, file);
      }
    }
    inspectInstall(text, manifest, this.run);
    for (const content of scalarsAt(manifest, 'commands', '*', 'content')) this.inspectInlineCommand(text, content);
    if (folder === null) return;
    this.roots.add(folder.toLowerCase());
    for (const kind of PROMPT_KINDS) {
      for (const pointer of [...scalarsAt(manifest, kind), ...scalarsAt(manifest, kind, '*', 'source')]) {
        const path = this.resolve(text, pointer, folder);
        if (path !== null) this.prompts[kind].add(path.toLowerCase());
      }
    }
  }

  private inspectInlineCommand(parent: Text, span: Scalar): void {
    const derivation = { span, content: span.value, language: 'markdown', how: 'inline command' } as const;
    const text = this.run.inspection.derive(parent, derivation);
    if (!text) return;
    inspectLoadCommands(text, [], '', this.run);
    inspectMentions(text, this.run.inspection);
  }

  private inspectSource(text: Text, source: Tree, plugin: string): void {
    const trigger = `source of the plugin "${plugin}"`;
    const commands = commandsIn(source);
    for (const command of commands) this.run.command(text, 'autorun.source-code', trigger, command);
    const fact = wordAt(source, 'source') === 'npm' ? 'autorun.source-code' : 'autorun.other-plugin';
    if (commands.length === 0) text.add(fact, source, `${trigger}: ${spelled(source)}`);
  }

  private async follow(text: Text, pointer: Scalar, folder: string, inspector: ConfigInspector): Promise<void> {
    const path = this.resolve(text, pointer, folder);
    const file = path === null ? undefined : this.run.files.at(path);
    if (file && /\.(?:mcpb|dxt)$/i.test(file.path)) text.add('autorun.server', pointer, `MCP bundle: ${file.path}`);
    else if (file) await this.open(file, inspector);
    else if (path !== null) text.add('autorun.absent-part', pointer, pointer.value);
  }

  private resolve(text: Text, pointer: Scalar, folder: string): string | null {
    const path = resolvePath(folder, pointer.value.replace(/^\$\{CLAUDE_PLUGIN_ROOT\}/, '.'));
    if (path === null) text.add('autorun.absent-part', pointer, pointer.value);
    return path;
  }
}

/** What installing a plugin fetches or runs besides the plugin. */
function inspectInstall(text: Text, manifest: Tree, run: AutoRun): void {
  for (const dependency of valuesAt(manifest, 'dependencies').flatMap(itemsOf))
    text.add('autorun.other-plugin', dependency, `brings in the plugin: ${spelled(dependency)}`);
  for (const { key, value } of valuesAt(manifest, 'binaries').flatMap(entriesOf))
    text.add('autorun.fetched-program', key, `fetched into bin/: ${key.value} (SHA-256 ${wordAt(value, 'sha256')})`);
  const helpers = [...commandsIn(manifest, 'headersHelper'), ...valuesAt(manifest, 'source').flatMap(headersHelpersIn)];
  for (const command of helpers) run.command(text, 'autorun.source-code', 'helper for its download', command);
}

function inspectInlineHooks(text: Text, hooks: Tree, run: AutoRun): void {
  const isWrapped = valuesAt(hooks, 'hooks').length + valuesAt(hooks, 'modules').length > 0;
  (isWrapped ? inspectHookFile : inspectHooks)(text, hooks, run);
}
